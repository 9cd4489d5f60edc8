/* What libc++ expects of Microsoft's C headers, for when clang-cl reads MinGW's instead. */
#include <share.h>
#include <stdlib.h>

#define __MINGW_IMPORT extern __declspec(dllimport)
#define __INTRIN_H /* clang's own, which MinGW's headers contradict */

extern "C" float _strtof_l(const char*, char**, _locale_t);
extern "C" long double _strtold_l(const char*, char**, _locale_t);

namespace std {
bool isfinite(double), isinf(double), isnan(double), signbit(double);
}
