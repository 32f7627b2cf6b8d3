package loadeddice;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The program's threads, and what becomes of their uncaught exceptions. */
final class Threads extends ThreadGroup {
  private final Thread supervisor = Thread.currentThread();

  Threads() {
    super("main");
  }

  /**
   * Gives a thread that keeps the program from ending, if any, or with `daemons` any that it has
   * started. Swing's are in no group of ours.
   */
  Thread busy(boolean daemons) {
    ThreadGroup root = getParent().getParent();
    Thread[] threads = new Thread[root.activeCount() + 16];
    root.enumerate(threads);
    for (Thread thread : threads) {
      if (thread == null || thread == supervisor || thread instanceof Runner) continue;
      boolean counts = !thread.isDaemon() || daemons && parentOf(thread.getThreadGroup());
      if (counts && thread.isAlive()) return thread;
    }
    return null;
  }

  @Override
  public void uncaughtException(Thread thread, Throwable error) {
    // What the program cannot have here ends the run, whichever thread wanted it.
    boolean lack =
        error instanceof NoSuchMethodError
            || error instanceof UnsatisfiedLinkError
            || error.getClass().getName().equals("java.awt.HeadlessException");
    Thread.UncaughtExceptionHandler handler = Thread.getDefaultUncaughtExceptionHandler();
    if (handler != null && handler != this && !lack) {
      handler.uncaughtException(thread, error);
      return;
    }
    if (Runner.ERRORS.size() > 1 << 15) Runner.ERRORS.reset(); // Leaves room for the trace.
    PrintStream errors = new PrintStream(Runner.ERRORS, true, StandardCharsets.UTF_8);
    errors.print("Exception in thread \"" + thread.getName() + "\" ");
    error.printStackTrace(errors);
    if (lack) Exit.halt(null, 1);
  }
}
