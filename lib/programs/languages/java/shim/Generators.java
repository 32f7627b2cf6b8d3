package loadeddice;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.stream.Stream;

/** Stands in for the kinds of RandomGenerator that split or jump, which Java 11 cannot name. */
public final class Generators {
  /** SplittableGenerator.of, and its like. */
  public static Object of(String algorithm) throws ClassNotFoundException {
    Class<?>[] kinds = Class.forName("java.util.random.RandomGenerator").getClasses();
    return Proxy.newProxyInstance(null, kinds, Generators::call);
  }

  /** Every generator has the same dice, so one that is split off or copied is the same one. */
  private static Object call(Object self, Method method, Object[] given) throws Throwable {
    Class<?> gives = method.getReturnType();
    if (gives.isInterface() && gives.isInstance(self)) return self;
    if (gives == Stream.class) {
      boolean isSized = given != null && given[0] instanceof Long;
      return Stream.generate(() -> self).limit(isSized ? (Long) given[0] : Long.MAX_VALUE);
    }
    if (!method.getDeclaringClass().isAssignableFrom(Dice.class)) {
      return gives == double.class ? (Object) 1.0 : null; // A jump, or its length.
    }
    try {
      return method.invoke(new Dice(), given);
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
  }
}
