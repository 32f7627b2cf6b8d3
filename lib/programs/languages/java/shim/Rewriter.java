package loadeddice;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Points a class at our stand-ins by editing its constant pool (JVMS 4.4). */
final class Rewriter {
  private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
  private static final int INTERFACE_METHOD = 11, NAME_TYPE = 12;
  private static final byte INVOKE_VIRTUAL = (byte) 0xb6, INVOKE_STATIC = (byte) 0xb8;

  /** The size of each kind of constant, by tag, not counting the tag. */
  private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

  /** Classes and static methods, and the class that takes over each. */
  private final Map<String, String> standIns = new HashMap<>();

  private final List<byte[]> pool = new ArrayList<>();

  Rewriter(boolean scripted) {
    standIns.put("java/io/Console", "loadeddice/Terminal");
    standIns.put("java/lang/System.console", "loadeddice/Terminal");
    standIns.put("java/lang/IO.readln", "loadeddice/Terminal");
    standIns.put("java/lang/System.exit", "loadeddice/Runner");
    standIns.put("java/lang/Thread.sleep", "loadeddice/Sleep");
    if (!scripted) return;
    for (String name :
        List.of(
            "java/util/Random",
            "java/util/SplittableRandom",
            "java/util/concurrent/ThreadLocalRandom",
            "java/security/SecureRandom",
            "java/util/random/RandomGenerator.getDefault",
            "java/util/random/RandomGenerator.of")) {
      standIns.put(name, "loadeddice/Dice");
    }
    standIns.put("java/lang/Math.random", "loadeddice/Draws");
    standIns.put("java/lang/StrictMath.random", "loadeddice/Draws");
    standIns.put("java/util/Collections.shuffle", "loadeddice/Draws");
    standIns.put("java/util/UUID.randomUUID", "loadeddice/Draws");
  }

  byte[] rewrite(byte[] original) throws IOException {
    byte[] rest = readPool(original);
    int size = pool.size();
    for (int index = 1; index < size; index++) {
      if (tag(index) == METHOD || tag(index) == INTERFACE_METHOD) redirect(index, rest);
    }
    for (int index = 1; index < size; index++) {
      if (tag(index) == UTF8) pool.set(index, utf8(renamed(text(index))));
    }

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.write(original, 0, 8);
    out.writeShort(pool.size());
    for (byte[] constant : pool) out.write(constant);
    out.write(rest);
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

  private void redirect(int method, byte[] code) {
    int owner = link(method, 0), signature = link(method, 1), name = link(signature, 0);
    String ownerName = text(link(owner, 0)), type = text(link(signature, 1));
    int tag = tag(method);
    String fullName = ownerName + "." + text(name);

    if (standIns.containsKey(fullName)) {
      owner = add(links(CLASS, add(utf8(standIns.get(fullName)))));
      type = type.replaceAll("Ljava/util/(Random|random/RandomGenerator);", "Ljava/lang/Object;");
      signature = add(links(NAME_TYPE, name, add(utf8(type))));
      tag = METHOD;
    } else if (fullName.equals("java/util/concurrent/TimeUnit.sleep")) {
      // The one instance method: its calls become static, with the unit as an argument.
      owner = add(links(CLASS, add(utf8("loadeddice/Sleep"))));
      signature = add(links(NAME_TYPE, name, add(utf8("(Ljava/lang/Object;J)V"))));
      ByteBuffer buffer = ByteBuffer.wrap(code);
      for (int at = 0; at + 2 < code.length; at++) {
        if (code[at] == INVOKE_VIRTUAL && buffer.getChar(at + 1) == method) code[at] = INVOKE_STATIC;
      }
    } else if (ownerName.startsWith("java/")
        && !standIns.containsKey(ownerName)
        && !renamed(type).equals(type)) {
      // new BigInteger(int, Random) must keep its real signature.
      signature = add(links(NAME_TYPE, name, add(utf8(type))));
    }
    pool.set(method, links(tag, owner, signature));
  }

  private String renamed(String text) {
    if (!text.contains("java/")) return text;
    for (Map.Entry<String, String> each : standIns.entrySet()) {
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
