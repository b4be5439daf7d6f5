#define CATCH_CONFIG_RUNNER
#include "test/support/catch.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): std::terminate prints the message, which is enough here.
int main(int argc, char** argv) {
  // Catch2 returns the number of failures, and 77 of them would pass for a skip.
  return Catch::Session().run(argc, argv) == 0 ? 0 : 1;
}
