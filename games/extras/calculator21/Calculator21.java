import java.util.Scanner;

/** Task 3: add or subtract one of two dice until the total is 21. */
public class Calculator21 {
    private Scanner keyboard;

    /** Keeps the menu's Scanner, so that the program has only one. */
    public Calculator21(Scanner keyboard) {
        this.keyboard = keyboard;
    }

    /**
     * Plays one game, from a total of 0 to exactly 21, and then says how many
     * moves it took.
     *
     * Each move throws and shows two Die objects. The player types + or - and
     * then one of the two faces, with or without a space between, and is shown
     * the new total. Any other line is ignored: the dice stay as they are, and
     * no move is counted.
     */
    public void play() {
        throw new UnsupportedOperationException("Write play");
    }
}
