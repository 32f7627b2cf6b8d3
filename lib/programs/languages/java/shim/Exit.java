package loadeddice;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.locks.LockSupport;

/** Stands in for the ways to end a program, and ends only the run. */
public final class Exit {
  static final BlockingQueue<Integer> STATUS = new ArrayBlockingQueue<>(1);
  static final List<Thread> HOOKS = new ArrayList<>();

  /** Parked threads count towards a sandbox's cap, and half of that is the program's. */
  private static final int MAX_PARKED = 240;

  private static int parked;

  public static synchronized void addShutdownHook(Runtime runtime, Thread hook) {
    if (HOOKS.contains(hook)) throw new IllegalArgumentException("Hook previously registered");
    HOOKS.add(hook);
  }

  public static synchronized boolean removeShutdownHook(Runtime runtime, Thread hook) {
    return HOOKS.remove(hook);
  }

  private static synchronized Thread nextHook() {
    return HOOKS.isEmpty() ? null : HOOKS.remove(0);
  }

  /** Runs the hooks one at a time, so that their output has an order. */
  static void runHooks() {
    for (Thread hook; (hook = nextHook()) != null; ) {
      hook.start();
      await(hook);
    }
  }

  static void await(Thread thread) {
    while (thread.isAlive()) {
      try {
        thread.join();
      } catch (InterruptedException ignored) {
        // A JVM waits for its threads whatever happens.
      }
    }
  }

  /** System.exit. */
  public static void exit(int status) {
    runHooks();
    halt(null, status);
  }

  public static void exit(Runtime runtime, int status) {
    exit(status);
  }

  /** The thread is parked for good, where no catch or finally can wake it. */
  public static void halt(Runtime runtime, int status) {
    if (++parked >= MAX_PARKED) Runner.spent = true;
    STATUS.offer(status);
    while (true) {
      Thread.interrupted();
      LockSupport.park();
    }
  }
}
