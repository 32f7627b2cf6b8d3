package loadeddice;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.concurrent.TimeUnit;

/**
 * Runs one student's program many times in one JVM. The arguments are the folder of classes, the
 * names of those that came from the entry file (split by commas), and then the program's own.
 */
public final class Runner extends Thread {
  static final ByteArrayOutputStream ERRORS =
      new ByteArrayOutputStream() {
        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
          if (size() < 1 << 16) super.write(bytes, offset, length);
        }
      };

  /** The run under way. */
  static volatile Runner current;

  /** Set once a run may have left something that only a new JVM is free of. */
  static volatile boolean spent;

  final Keyboard keyboard = new Keyboard();
  Terminal terminal;

  /** The protocol's CLOCK, and how far sleeps (ms) and readings (microseconds) have moved it. */
  long clock, slept, ticked;

  private final String[] args;

  private Runner(Threads threads, String[] args, boolean scripted) {
    super(threads, null, "main", 8 << 20);
    this.args = args;
    setContextClassLoader(new Loader(scripted));
  }

  public static void main(String[] args) throws Exception {
    Runtime runtime = Runtime.getRuntime();
    runtime.addShutdownHook(
        new Thread("errors") {
          @Override
          public void run() {
            sendErrors(true);
          }
        });
    Loader.readFrom(args[0]);
    Threads threads = new Threads();
    Locale locale = Locale.forLanguageTag(System.getenv("LOADED_DICE_LOCALE"));
    Properties properties = System.getProperties();

    while (true) {
      String[] instruction = Harness.instruction();
      String verb = instruction[0];
      if (!verb.equals("run") && !verb.equals("own")) continue; // Left from the last run.
      Runner runner = current = new Runner(threads, args, verb.equals("run"));
      boolean traced = Calls.traced = instruction[2].endsWith("trace");
      runner.clock = Long.parseLong(instruction[2].split(" ")[2]);
      Exit.HOOKS.clear();
      setDefaultUncaughtExceptionHandler(threads);
      Locale.setDefault(locale);
      System.setProperties((Properties) properties.clone());
      System.setIn(new BufferedInputStream(runner.keyboard));
      System.setOut(new Printer());
      System.setErr(new PrintStream(errors(), true, StandardCharsets.UTF_8));
      Harness.mark("start", false);

      runner.start();
      Integer status;
      // A tick sends on what a stuck program has printed, and notices a harness that has gone.
      while ((status = Exit.STATUS.poll(traced ? 20 : 100, TimeUnit.MILLISECONDS)) == null) {
        Harness.mark(traced ? "spin " + Calls.own(runner.getStackTrace(), 16) : "tick", true);
      }

      // Threads or memory that this run left behind must not touch the next.
      boolean heavy = runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 4;
      boolean isLast = spent || heavy || threads.busy(true) != null;
      sendErrors(isLast);
      if (isLast) runtime.halt(status);
      Harness.mark("done " + (status & 0xff), true);
    }
  }

  /** Gives the program's standard error. */
  static OutputStream errors() {
    return Calls.traced ? new Screen("aside") : ERRORS;
  }

  private static void sendErrors(boolean flush) {
    Harness.mark("errors", false);
    Harness.send(ERRORS.toString(StandardCharsets.UTF_8), flush);
    ERRORS.reset();
  }

  @Override
  public void run() {
    int status = 0;
    try {
      callMain();
    } catch (Throwable thrown) {
      status = 1;
      Throwable error = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
      try {
        getUncaughtExceptionHandler().uncaughtException(this, error);
      } catch (Throwable fromOwnHandler) {
        // A JVM ignores it too.
      }
    }
    Threads threads = (Threads) getThreadGroup();
    for (Thread thread; (thread = threads.busy(false)) != null; ) Exit.await(thread);
    Exit.runHooks();
    Exit.STATUS.offer(status);
  }

  private void callMain() throws ReflectiveOperationException {
    for (String name : args[1].split(",")) {
      Class<?> type = getContextClassLoader().loadClass(name);
      Method main = mainOf(type);
      if (main == null) continue;

      Object instance = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        instance = constructor.newInstance();
      }
      main.setAccessible(true);
      Object[] given = {Arrays.copyOfRange(args, 2, args.length)};
      main.invoke(instance, main.getParameterCount() == 0 ? null : given);
      return;
    }
    throw new NoSuchMethodException("public static void main(String[] args)");
  }

  /** From Java 25, main need not be public or static, nor take arguments. It may be inherited. */
  private static Method mainOf(Class<?> type) {
    boolean modern = Runtime.version().feature() >= 25;
    boolean canBeMade = modern && !Modifier.isAbstract(type.getModifiers());
    List<Method> methods = new ArrayList<>();
    for (Class<?> at = type; at != null && at != Object.class; at = at.getSuperclass()) {
      methods.addAll(Arrays.asList(at.getDeclaredMethods()));
    }
    if (modern) methods.addAll(Arrays.asList(type.getMethods())); // For an interface's.
    Method main = null;
    for (Method method : methods) {
      if (!method.getName().equals("main")) continue;
      if (!canBeMade && !Modifier.isStatic(method.getModifiers())) continue;
      Class<?>[] takes = method.getParameterTypes();
      if (takes.length == 1 && takes[0] == String[].class) return method;
      if (modern && takes.length == 0 && main == null) main = method;
    }
    return main;
  }
}
