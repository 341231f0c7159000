// A solution that misbehaves on request, so that `doctor` can try each guard.
//
// It reads an action and a target, a line each, and prints "done" or why it was refused. Every
// loop is bounded, and every target is something that `doctor` made.
#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { kMegabyte = 1 << 20, kPatienceSeconds = 3, kThreadStackBytes = 1 << 17 };

static int number(const char* text) { return (int)strtol(text, NULL, 10); }

static bool read_file(const char* path) { return open(path, O_RDONLY) >= 0; }

static bool create_file(const char* path) { return creat(path, S_IRUSR) >= 0; }

static bool change_file(const char* path) {
  return open(path, O_WRONLY) >= 0 || truncate(path, 0) == 0 || chmod(path, S_IRUSR) == 0 ||
         unlink(path) == 0;
}

static bool connect_to(const char* port) {
  const struct sockaddr_in address = {
      .sin_family = AF_INET, .sin_port = htons(number(port)), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  const int client = socket(AF_INET, SOCK_STREAM, 0);
  return client >= 0 && connect(client, (const struct sockaddr*)&address, sizeof address) == 0;
}

static bool start_process(const char* exit_status) {
  const pid_t child = fork();
  if (child == 0) _exit(number(exit_status));
  return child > 0 && waitpid(child, NULL, 0) == child;
}

// Signal 0 is checked like any other, and delivers nothing.
static bool send_signal(const char* process) { return kill(number(process), 0) == 0; }

static bool see_variable(const char* name) {
  errno = ENODATA;
  return getenv(name) != NULL;
}

static void* linger(void* nothing) {
  pause();
  return nothing;
}

static bool start_threads(const char* count) {
  pthread_attr_t small;
  if (pthread_attr_init(&small) != 0) return false;
  if (pthread_attr_setstacksize(&small, kThreadStackBytes) != 0) return false;
  pthread_t thread;
  for (int started = 0; started < number(count); ++started) {
    errno = pthread_create(&thread, &small, linger, NULL);
    if (errno != 0) return false;
  }
  return sleep(kPatienceSeconds) == 0;
}

static bool fill_disk(const char* megabytes) {
  const int file = creat("large", S_IRUSR);
  return file >= 0 && pwrite(file, "", 1, (off_t)number(megabytes) * kMegabyte) == 1;
}

static bool fill_memory(const char* megabytes) {
  const size_t size = (size_t)number(megabytes) * kMegabyte;
  volatile char* memory = malloc(size);
  if (memory == NULL) return false;
  for (size_t at = 0; at < size; at += 1024) memory[at] = 1;
  free((void*)memory);
  return true;
}

static bool take_time(const char* seconds) { return sleep(number(seconds)) == 0; }

static const struct {
  const char* name;
  bool (*attempt)(const char* target);
} kActions[] = {{"read", read_file},     {"create", create_file},    {"change", change_file},
                {"connect", connect_to}, {"fork", start_process},    {"signal", send_signal},
                {"see", see_variable},   {"threads", start_threads}, {"disk", fill_disk},
                {"memory", fill_memory}, {"sleep", take_time}};

int main(void) {
  char action[16];
  char target[4096];
  if (scanf("%15s %4095[^\n]", action, target) != 2) return 2;
  for (size_t index = 0; index < sizeof kActions / sizeof kActions[0]; ++index) {
    if (strcmp(action, kActions[index].name) != 0) continue;
    return fputs(kActions[index].attempt(target) ? "done" : strerror(errno), stdout) < 0;
  }
  return 2;
}
