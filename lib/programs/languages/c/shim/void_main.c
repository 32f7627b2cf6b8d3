/* Linked with a program whose main is void, and would leave any status at all.
   The compiler is told to call that one `loaded_dice_main`. */

#undef main

void loaded_dice_main(int count, char **arguments, char **environment);

int main(int count, char **arguments, char **environment) {
  loaded_dice_main(count, arguments, environment);
  return 0;
}
