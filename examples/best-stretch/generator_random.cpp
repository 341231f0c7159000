// Prints the input for the seed in its first argument.
#include <cstdio>
#include <cstdlib>
#include <random>

int main(int count, char** arguments) {
  if (count < 2) return 1;
  std::minstd_rand random(std::strtoul(arguments[1], nullptr, 10));
  const int n = 8 + static_cast<int>(random() % 13);
  const int largest = random() % 2 == 0 ? 20 : 1000000;
  std::printf("%d\n", n);
  for (int index = 0; index < n; ++index) {
    const int value = static_cast<int>(random() % (2 * largest + 1)) - largest;
    std::printf("%d%c", value, index + 1 < n ? ' ' : '\n');
  }
}
