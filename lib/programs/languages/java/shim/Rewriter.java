package loadeddice;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Points a class at our stand-ins by editing its constant pool (JVMS 4.4). A few instructions are
 * changed too, each for others of the same length.
 */
final class Rewriter {
  private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
  private static final int INTERFACE_METHOD = 11, NAME_TYPE = 12, HANDLE = 15;
  private static final byte VIRTUAL_HANDLE = 5, STATIC_HANDLE = 6;
  private static final byte NOP = 0, DUP = 0x59, NEW = (byte) 0xbb, INVOKE_VIRTUAL = (byte) 0xb6;
  private static final byte INVOKE_SPECIAL = (byte) 0xb7, INVOKE_STATIC = (byte) 0xb8;

  /** The size of each kind of constant, by tag, not counting the tag. */
  private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

  /** The constructors that read the clock. */
  private static final List<String> DATES =
      List.of(
          "java/util/Date.<init>()V",
          "java/util/GregorianCalendar.<init>()V",
          "java/util/GregorianCalendar.<init>(Ljava/util/Locale;)V",
          "java/util/GregorianCalendar.<init>(Ljava/util/TimeZone;)V");

  /** Instance methods, and the class whose static method takes over each. */
  private final Map<String, String> instanceMethods = new HashMap<>();

  /** Classes, and the class that takes over each. */
  private final Map<String, String> classes = new HashMap<>();

  /** Static methods, and the class that takes over each. */
  private final Map<String, String> methods = new HashMap<>();

  private final List<byte[]> pool = new ArrayList<>();

  /** All that follows the pool. */
  private byte[] code;

  Rewriter(boolean scripted) {
    classes.put("java/io/Console", "loadeddice/Terminal");
    methods.put("java/lang/System.console", "loadeddice/Terminal");
    methods.put("java/lang/IO.readln", "loadeddice/Terminal");
    methods.put("java/lang/System.exit", "loadeddice/Exit");
    methods.put("java/lang/Thread.sleep", "loadeddice/Time");
    methods.put("java/lang/System.currentTimeMillis", "loadeddice/Time");
    methods.put("java/util/Calendar.getInstance", "loadeddice/Time");
    methods.put("java/util/GregorianCalendar.getInstance", "loadeddice/Time");
    for (String name : "system systemUTC systemDefaultZone".split(" ")) {
      methods.put("java/time/Clock." + name, "loadeddice/Time");
    }
    instanceMethods.put("java/util/concurrent/TimeUnit.sleep", "loadeddice/Time");
    instanceMethods.put("java/lang/ProcessBuilder.start", "loadeddice/Commands");
    instanceMethods.put("java/lang/Runtime.exec", "loadeddice/Commands");
    instanceMethods.put("java/lang/Runtime.addShutdownHook", "loadeddice/Exit");
    instanceMethods.put("java/lang/Runtime.removeShutdownHook", "loadeddice/Exit");
    instanceMethods.put("java/lang/Runtime.exit", "loadeddice/Exit");
    instanceMethods.put("java/lang/Runtime.halt", "loadeddice/Exit");
    if (!scripted) return;
    classes.put("java/util/Random", "loadeddice/Dice");
    classes.put("java/util/SplittableRandom", "loadeddice/Dice");
    classes.put("java/util/concurrent/ThreadLocalRandom", "loadeddice/Dice");
    classes.put("java/security/SecureRandom", "loadeddice/Dice");
    methods.put("java/util/random/RandomGenerator.getDefault", "loadeddice/Dice");
    methods.put("java/util/random/RandomGenerator.of", "loadeddice/Dice");
    for (String kind : "Splittable Jumpable Leapable ArbitrarilyJumpable Streamable".split(" ")) {
      String owner = "java/util/random/RandomGenerator$" + kind + "Generator";
      methods.put(owner + ".of", "loadeddice/Generators");
    }
    methods.put("java/lang/Math.random", "loadeddice/Draws");
    methods.put("java/lang/StrictMath.random", "loadeddice/Draws");
    methods.put("java/util/Collections.shuffle", "loadeddice/Draws");
    methods.put("java/util/UUID.randomUUID", "loadeddice/Draws");
    instanceMethods.put("java/util/random/RandomGeneratorFactory.create", "loadeddice/Dice");
  }

  byte[] rewrite(byte[] original) throws IOException {
    code = readPool(original);
    int size = pool.size();
    for (int index = 1; index < size; index++) {
      if (tag(index) == METHOD || tag(index) == INTERFACE_METHOD) redirect(index);
    }
    for (int index = 1; index < size; index++) {
      if (tag(index) == UTF8) pool.set(index, utf8(renamed(text(index))));
    }

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.write(original, 0, 8);
    out.writeShort(pool.size());
    for (byte[] constant : pool) out.write(constant);
    out.write(code);
    return bytes.toByteArray();
  }

  /** Reads the pool, and gives what follows it. */
  private byte[] readPool(byte[] bytes) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    pool.add(new byte[0]);
    int at = 10;
    while (pool.size() < buffer.getChar(8)) {
      int tag = bytes[at];
      int end = at + 1 + SIZES[tag] + (tag == UTF8 ? buffer.getChar(at + 1) : 0);
      pool.add(Arrays.copyOfRange(bytes, at, end));
      if (tag == LONG || tag == DOUBLE) pool.add(new byte[0]);
      at = end;
    }
    return Arrays.copyOfRange(bytes, at, bytes.length);
  }

  private void redirect(int method) {
    int signature = link(method, 1);
    String owner = text(link(link(method, 0), 0));
    String name = text(link(signature, 0)), type = text(link(signature, 1));
    if (name.equals("sleep") && isFromThread(owner, name, type)) owner = "java/lang/Thread";
    // Threads are named by a count that only a new JVM starts again.
    if (name.equals("getName") && isFromThread(owner, name, type)) Runner.spent = true;
    String fullName = owner + "." + name;

    if (methods.containsKey(fullName)) {
      point(method, methods.get(fullName), name, renamed(erased(type)));
    } else if (instanceMethods.containsKey(fullName)) {
      type = "(L" + owner + ";" + type.substring(1);
      point(method, instanceMethods.get(fullName), name, erased(type));
      makeStatic(method);
    } else if (owner.startsWith("java/io/File") && type.equals("(Ljava/io/FileDescriptor;)V")) {
      replaceConstructor(method, owner, type, "loadeddice/Descriptors");
    } else if (DATES.contains(fullName + type)) {
      replaceConstructor(method, owner, type, "loadeddice/Time");
    } else if (name.equals("now") && owner.matches("java/time/\\w+") && !type.contains("Clock")) {
      point(method, "loadeddice/Now", name + simpleName(owner), type);
    } else if (owner.startsWith("java/")
        && !classes.containsKey(owner)
        && !renamed(type).equals(type)) {
      // new BigInteger(int, Random) must keep its real signature.
      pool.set(method, links(tag(method), link(method, 0), addSignature(name, type)));
    }
  }

  /** A stand-in takes any generator as an Object: Java 11 has no name for some of them. */
  private static String erased(String type) {
    return type.replaceAll("Ljava/util/(Random|random/[^;]*);", "Ljava/lang/Object;");
  }

  /** Says whether a method is Thread's own, perhaps inherited by a class of the program's. */
  private boolean isFromThread(String owner, String name, String type) {
    if (owner.startsWith("java/")) return owner.equals("java/lang/Thread");
    ClassLoader plain = Loader.plain;
    try {
      Class<?>[] takes = MethodType.fromMethodDescriptorString(type, plain).parameterArray();
      Method found = plain.loadClass(owner.replace('/', '.')).getMethod(name, takes);
      return found.getDeclaringClass() == Thread.class;
    } catch (ReflectiveOperationException | LinkageError | TypeNotPresentException notFound) {
      return false;
    }
  }

  private void point(int method, String owner, String name, String type) {
    pool.set(method, links(METHOD, add(links(CLASS, add(utf8(owner)))), addSignature(name, type)));
  }

  private int addSignature(String name, String type) {
    return add(links(NAME_TYPE, add(utf8(name)), add(utf8(type))));
  }

  /** Changes each call of a method, and each reference to it, so that `this` is an argument. */
  private void makeStatic(int method) {
    for (int at = 0; at + 2 < code.length; at++) {
      if (isInstruction(at, INVOKE_VIRTUAL, method)) code[at] = INVOKE_STATIC;
    }
    for (int index = 1; index < pool.size(); index++) {
      byte[] constant = pool.get(index);
      if (tag(index) != HANDLE || constant[1] != VIRTUAL_HANDLE) continue;
      if (ByteBuffer.wrap(constant).getChar(2) == method) constant[1] = STATIC_HANDLE;
    }
  }

  /** Changes `new X(a)` to a static call, where `a` is a variable, a field or nothing. */
  private void replaceConstructor(int constructor, String owner, String type, String factory) {
    int standIn = add(null);
    point(standIn, factory, "new" + simpleName(owner), type.replace(")V", ")L" + owner + ";"));
    ByteBuffer buffer = ByteBuffer.wrap(code);
    for (int at = 0; at + 2 < code.length; at++) {
      if (!isInstruction(at, INVOKE_SPECIAL, constructor)) continue;
      for (int start = at - 4; start >= Math.max(0, at - 8); start--) {
        if (!isInstruction(start, NEW, link(constructor, 0)) || code[start + 3] != DUP) continue;
        Arrays.fill(code, start, start + 4, NOP);
        buffer.put(at, INVOKE_STATIC).putChar(at + 1, (char) standIn);
        break;
      }
    }
  }

  private static String simpleName(String type) {
    return type.substring(type.lastIndexOf('/') + 1);
  }

  private boolean isInstruction(int at, byte opcode, int constant) {
    return code[at] == opcode && ByteBuffer.wrap(code).getChar(at + 1) == constant;
  }

  private String renamed(String text) {
    if (!text.contains("java/")) return text;
    for (Map.Entry<String, String> each : classes.entrySet()) {
      if (text.equals(each.getKey())) return each.getValue();
      text = text.replace("L" + each.getKey() + ";", "L" + each.getValue() + ";");
    }
    return text;
  }

  private int tag(int index) {
    return pool.get(index).length == 0 ? 0 : pool.get(index)[0];
  }

  private int link(int index, int which) {
    return ByteBuffer.wrap(pool.get(index)).getChar(1 + 2 * which);
  }

  /** Latin-1 keeps every byte as it was, and the names that we look for are ASCII. */
  private String text(int index) {
    byte[] constant = pool.get(index);
    return new String(constant, 3, constant.length - 3, StandardCharsets.ISO_8859_1);
  }

  private int add(byte[] constant) {
    pool.add(constant);
    return pool.size() - 1;
  }

  private static byte[] utf8(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
    ByteBuffer buffer = ByteBuffer.allocate(3 + bytes.length);
    return buffer.put((byte) UTF8).putChar((char) bytes.length).put(bytes).array();
  }

  private static byte[] links(int tag, int... indexes) {
    ByteBuffer buffer = ByteBuffer.allocate(1 + 2 * indexes.length).put((byte) tag);
    for (int index : indexes) buffer.putChar((char) index);
    return buffer.array();
  }
}
