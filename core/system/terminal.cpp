#include "system/terminal.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hexwright {

bool standardErrorIsTerminal()
{
    return isatty(2) != 0;
}

} // namespace hexwright
