// Seccomp filters that a worker stacks on top of the sandbox's, which has checked the architecture.
#pragma once

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>

#include "harness/run/warm/native/system.h"

#define FILTER_LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define FILTER_RETURN(action) BPF_STMT(BPF_RET | BPF_K, action)
#define FILTER_IF_EQUAL(value, action) \
  BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, 1), FILTER_RETURN(action)

static inline void install_filter(const struct sock_filter* steps, size_t bytes) {
  const struct sock_fprog program = {bytes / sizeof *steps, (struct sock_filter*)steps};
  require(prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0);
  require(prctl(PR_SET_SECCOMP, (long)SECCOMP_MODE_FILTER, &program) == 0);
}
