// Speaking to the server. Every address is relative, so it holds the secret of the page's own.
/* global LANGUAGE, say */
/* exported JobClient */

const RETRIES = 3;
const RETRY_MILLISECONDS = 700;

class JobClient {
  constructor({most_bytes: mostBytes, too_large: tooLarge}) {
    this.mostBytes = mostBytes;
    this.tooLarge = tooLarge;
  }

  /** The server's answer, or {error} in words. `body` is a blob. */
  async ask(method, path, body, query = '') {
    // The server hangs up on such a body, and a browser then hides its answer.
    if (body && body.size > this.mostBytes) return {error: this.tooLarge};
    try {
      const response = await fetch(`${path}?lang=${LANGUAGE}${query}`, {method, body});
      return await response.json();
    } catch {
      return {error: say('page.unreachable'), isUnreachable: true};
    }
  }

  read(file) {
    return this.ask('POST', 'text', file.slice(0, file.size, 'application/octet-stream'));
  }

  add(request) {
    return this.ask('POST', 'jobs', new Blob([JSON.stringify(request)], {type: 'application/json'}));
  }

  cancel(id) {
    return this.ask('DELETE', `jobs/${id}`);
  }

  /** The states of a job, until it ends. No timer paces them, as a hidden tab's timers are slow. */
  async * follow(id) {
    for (let version = 0, failures = 0;;) {
      const news = await this.ask('GET', `jobs/${id}`, undefined, `&after=${version}`);
      if (news.isUnreachable && ++failures <= RETRIES) {
        await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
        continue;
      }
      yield news;
      if (news.state !== 'waiting' && news.state !== 'running') return;
      [version, failures] = [news.version, 0];
    }
  }
}
