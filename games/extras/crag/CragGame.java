import java.util.Scanner;

/**
 * Task 4: thirteen rounds with three dice. Keep each Die in a variable of its
 * own, and split the scoring into small methods.
 */
public class CragGame {
    private Scanner keyboard;

    /** Keeps the menu's Scanner, so that the program has only one. */
    public CragGame(Scanner keyboard) {
        this.keyboard = keyboard;
    }

    /**
     * Plays one game on an empty card, and then shows the total.
     *
     * A round shows its number and the card, throws the dice, and asks about
     * throwing each one again. Only y or n is an answer. Then it shows the dice
     * and scores them in the entry that the player chooses, which must be from
     * 1 to 13 and not yet used.
     */
    public void play() {
        throw new UnsupportedOperationException("Write play");
    }
}
