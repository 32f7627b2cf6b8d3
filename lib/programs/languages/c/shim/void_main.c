/* Linked with a program whose main is void, and would leave any status at all. */

void __real_main(int count, char **arguments, char **environment);

int __wrap_main(int count, char **arguments, char **environment) {
  __real_main(count, arguments, environment);
  return 0;
}
