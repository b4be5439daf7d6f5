#pragma once

namespace detect {

/// A visitor for `std::visit`, made of a lambda for each alternative.
template <class... Functions>
struct Overloaded : Functions... {
  using Functions::operator()...;
};

}  // namespace detect
