import java.util.Scanner;

/**
 * Task 5, a bonus: twelve rounds with five dice. Keep the Die objects in an
 * array, and split the scoring into small methods.
 */
public class YachtGame {
    private Scanner keyboard;

    /** Keeps the menu's Scanner, so that the program has only one. */
    public YachtGame(Scanner keyboard) {
        this.keyboard = keyboard;
    }

    /**
     * Plays one game on an empty card, and then shows the total.
     *
     * A round shows its number and the card, throws the dice, and gives two
     * chances to throw each one again. Only y or n is an answer. Then it shows
     * the dice and scores them in the entry that the player chooses, which must
     * be from 1 to 12 and not yet used.
     */
    public void play() {
        throw new UnsupportedOperationException("Write play");
    }
}
