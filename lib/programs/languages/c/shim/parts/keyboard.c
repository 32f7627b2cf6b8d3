/* Puts the script behind `stdin`. Standard C has no way to, so each C library has its own. */

/* Set once the program has put a file of its own in place of the keyboard. */
static int redirected;

/* Gives one line a read, as a terminal does. */
ssize_t read(int file, void *buffer, size_t size) {
  static const char *typed = "";
  if (file != 0 || redirected) return readv(file, &(struct iovec){buffer, size}, 1);
  if (typed && !*typed) typed = next_line();
  if (!typed) return 0;
  size = strnlen(typed, size);
  memcpy(buffer, typed, size);
  typed += size;
  return (ssize_t)size;
}

/* The real one would unplug the keyboard, or in glibc crash. */
FILE *freopen(const char *path, const char *mode, FILE *stream) {
  if (stream != stdin) return REAL(freopen)(path, mode, stream);
  if (!path || !strcmp(path, "/dev/tty") || !strcmp(path, "/dev/stdin")) return stdin;
  redirected = 1;
  close(0);
  return open(path, O_RDONLY) == 0 ? stdin : NULL;
}

#if defined __APPLE__
static int read_keyboard(void *cookie, char *buffer, int size) {
  return (int)read(0, buffer, (size_t)size);
}

/* With nothing to seek in, fflush(stdin) does nothing, and does not fail. */
static void plug_keyboard(void) {
  stdin->_read = read_keyboard;
  stdin->_seek = NULL;
}

#elif defined __GLIBC__
static ssize_t read_keyboard(void *cookie, char *buffer, size_t size) {
  return read(0, buffer, size);
}

/* With a terminal's answer, fflush(stdin) and cin.sync() do nothing, and do not fail. */
static int seek_keyboard(void *cookie, off64_t *offset, int whence) {
  errno = ESPIPE;
  return -1;
}

static void plug_keyboard(void) {
  cookie_io_functions_t keyboard = {.read = read_keyboard, .seek = seek_keyboard};
  stdin = fopencookie(NULL, "r", keyboard);
  stdin->_fileno = 0;
}

/* std::wcin reads with these two, which also need a file. */
static wint_t put_back = WEOF;

wint_t ungetwc(wint_t letter, FILE *stream) {
  return stream == stdin ? put_back = letter : REAL(ungetwc)(letter, stream);
}

wint_t getwc(FILE *stream) {
  if (stream != stdin) return REAL(getwc)(stream);
  wint_t held = put_back;
  put_back = WEOF;
  if (held != WEOF) return held;
  mbstate_t state = {0};
  for (int byte; (byte = getchar()) != EOF;) {
    wchar_t letter;
    size_t size = mbrtowc(&letter, &(char){(char)byte}, 1, &state);
    if (size != (size_t)-2) return size == (size_t)-1 ? WEOF : (wint_t)letter;
  }
  return WEOF;
}

#else
#error "Typing can be scripted only with glibc or on macOS."
#endif
