package loadeddice;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Properties;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs one student's program many times in one JVM. The arguments are the folder of classes, the
 * names of those that came from the entry file (split by commas), and then the program's own.
 */
public final class Runner extends Thread {
  private static final BlockingQueue<Integer> STATUS = new ArrayBlockingQueue<>(1);
  private static final ByteArrayOutputStream ERRORS =
      new ByteArrayOutputStream() {
        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
          if (size() < 1 << 16) super.write(bytes, offset, length);
        }
      };

  private final String[] args;

  private Runner(String[] args, boolean scripted) {
    super(new ThreadGroup("main"), null, "main", 8 << 20);
    this.args = args;
    setContextClassLoader(new Loader(args[0], scripted));
  }

  public static void main(String[] args) throws Exception {
    Runtime runtime = Runtime.getRuntime();
    runtime.addShutdownHook(
        new Thread() {
          @Override
          public void run() {
            sendErrors();
          }
        });
    Locale locale = Locale.getDefault();
    Properties properties = System.getProperties();

    while (true) {
      String verb = Harness.instruction()[0];
      if (!verb.equals("run") && !verb.equals("own")) continue; // Left from the last run.
      Locale.setDefault(locale);
      System.setProperties((Properties) properties.clone());
      System.setIn(new BufferedInputStream(new Keyboard()));
      System.setOut(new PrintStream(new Screen(), false, StandardCharsets.UTF_8));
      System.setErr(new PrintStream(ERRORS, true, StandardCharsets.UTF_8));
      Harness.mark("start", false);

      Runner runner = new Runner(args, verb.equals("run"));
      ThreadGroup group = runner.getThreadGroup();
      runner.start();
      Integer status;
      // A tick sends on what a stuck program has printed, and notices a harness that has gone.
      while ((status = STATUS.poll(100, TimeUnit.MILLISECONDS)) == null) Harness.mark("tick", true);

      // Threads or memory that this run left behind must not touch the next.
      boolean heavy = runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 4;
      boolean retire = heavy || group.activeCount() > 1;
      sendErrors();
      if (retire) runtime.halt(status);
      Harness.mark("done " + (status & 0xff), true);
    }
  }

  private static void sendErrors() {
    Harness.mark("errors", false);
    Harness.send(ERRORS.toString(StandardCharsets.UTF_8), true);
    ERRORS.reset();
  }

  @Override
  public void run() {
    int status = 0;
    try {
      callMain();
      Thread[] threads = new Thread[getThreadGroup().activeCount()];
      getThreadGroup().enumerate(threads);
      for (Thread thread : threads) {
        if (thread != null && thread != this && !thread.isDaemon()) thread.join();
      }
    } catch (Throwable thrown) {
      Throwable error = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
      if (ERRORS.size() > 1 << 15) ERRORS.reset(); // Leaves room for the trace.
      error.printStackTrace(new PrintStream(ERRORS, true, StandardCharsets.UTF_8));
      status = 1;
    }
    STATUS.offer(status);
  }

  /** From Java 25, main need not be public or static, nor take arguments. */
  private void callMain() throws ReflectiveOperationException {
    boolean modern = Runtime.version().feature() >= 25;
    for (String name : args[1].split(",")) {
      Class<?> type = getContextClassLoader().loadClass(name);
      Method main = null;
      for (Method method : type.getDeclaredMethods()) {
        if (!method.getName().equals("main")) continue;
        Class<?>[] takes = method.getParameterTypes();
        boolean usual = takes.length == 1 && takes[0] == String[].class;
        boolean allowed = modern || Modifier.isStatic(method.getModifiers());
        if (usual ? allowed : modern && takes.length == 0 && main == null) main = method;
      }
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

  /** System.exit. The thread is parked for good, where no catch or finally can wake it. */
  public static void exit(int status) {
    STATUS.offer(status);
    while (true) LockSupport.park();
  }

  /** The program's standard output. Closing it leaves ours open. */
  private static final class Screen extends FilterOutputStream {
    Screen() {
      super(Harness.OUT);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      out.write(bytes, offset, length);
    }

    @Override
    public void close() {}
  }
}
