import java.util.Scanner;

/**
 * Task 1: the menu, and a method for each game on it. Every letter that the
 * player types works in either case.
 */
public class GamesDriver {
    /** The program's only Scanner. Hand it to each game that you make. */
    private static Scanner keyboard = new Scanner(System.in);

    /** Starts the program. */
    public static void main(String[] args) {
        runMenu();
    }

    /**
     * Shows the menu and reads a choice, again and again until it is Q. E, C, G
     * and Y each call their method below. Anything else gets a message, and
     * then the menu again.
     */
    public static void runMenu() {
        throw new UnsupportedOperationException("Write runMenu");
    }

    /**
     * Prints the menu, exactly as the handout has it. The choice is typed on
     * the same line as the prompt.
     */
    public static void displayMenu() {
        throw new UnsupportedOperationException("Write displayMenu");
    }

    /**
     * Once Task 2 is written, plays an Elimination and then asks whether to
     * play a new game: N does, and Q goes back to the menu. After a loss, and
     * only then, P is also offered, which plays from the same starting value.
     */
    public static void elimination() {
        System.out.println("Elimination is not implemented");
    }

    /**
     * Once Task 3 is written, plays a Calculator21 and then asks whether to
     * play a new game: N does, and Q goes back to the menu.
     */
    public static void calculator21() {
        System.out.println("Calculator 21 is not implemented");
    }

    /** Once Task 4 is written, plays a CragGame, and asks in the same way. */
    public static void crag() {
        System.out.println("Crag is not implemented");
    }

    /** Once Task 5 is written, plays a YachtGame, and asks in the same way. */
    public static void yacht() {
        System.out.println("Yacht is not implemented");
    }
}
