/* Writes to the harness. */

static int events;
static const char *token;

/* Sends an event, unless it is NULL, and the text that follows it. Nothing is flushed first. */
static void send_event(const char *event, const char *text, long size) {
  struct iovec parts[] = {
      {"", 1}, {(char *)token, strlen(token)}, {" ", 1},
      {(char *)event, event ? strlen(event) : 0}, {"\n", 1}, {(char *)text, (size_t)size},
  };
  if ((event ? writev(events, parts, 6) : write(events, text, (size_t)size)) < 0) _exit(1);
}

static int harness_has_gone(void) {
  struct pollfd pipe = {.fd = events, .events = POLLOUT};
  return poll(&pipe, 1, 0) > 0 && pipe.revents & (POLLERR | POLLHUP);
}
