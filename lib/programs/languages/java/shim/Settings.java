package loadeddice;

import java.util.Map;
import java.util.TreeMap;
import java.util.prefs.AbstractPreferences;
import java.util.prefs.Preferences;
import java.util.prefs.PreferencesFactory;

/** Keeps Preferences in memory, for the length of one run. */
public final class Settings implements PreferencesFactory {
  private Runner run;
  private Preferences user, system;

  @Override
  public synchronized Preferences userRoot() {
    forgetLastRun();
    return user;
  }

  @Override
  public synchronized Preferences systemRoot() {
    forgetLastRun();
    return system;
  }

  private void forgetLastRun() {
    if (run == Runner.current) return;
    run = Runner.current;
    user = new Node(null, "");
    system = new Node(null, "");
  }

  /** AbstractPreferences itself remembers the children. */
  private static final class Node extends AbstractPreferences {
    private final Map<String, String> values = new TreeMap<>();

    Node(Node parent, String name) {
      super(parent, name);
    }

    @Override
    protected void putSpi(String key, String value) {
      values.put(key, value);
    }

    @Override
    protected String getSpi(String key) {
      return values.get(key);
    }

    @Override
    protected void removeSpi(String key) {
      values.remove(key);
    }

    @Override
    protected String[] keysSpi() {
      return values.keySet().toArray(new String[0]);
    }

    @Override
    protected String[] childrenNamesSpi() {
      return new String[0];
    }

    @Override
    protected AbstractPreferences childSpi(String name) {
      return new Node(this, name);
    }

    @Override
    protected void removeNodeSpi() {}

    @Override
    protected void syncSpi() {}

    @Override
    protected void flushSpi() {}
  }
}
