// Linked with a program that calls std::ios::sync_with_stdio(false), with which libstdc++ would
// hold text back past the events that follow it.

namespace std {
struct ios_base {
  static bool sync_with_stdio(bool);
};
bool ios_base::sync_with_stdio(bool) { return true; }
} // namespace std
