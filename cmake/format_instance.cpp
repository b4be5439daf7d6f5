#include "cmake/precompiled.hpp"

#ifdef DETECT_FORMAT_INSTANCE
DETECT_FORMAT_INSTANCE;
#endif
