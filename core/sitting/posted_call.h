#pragma once

#include "sitting/menu_timers.h"

namespace hexwright {

/// A call is refused with another status than 400, which is that of an Error.
class CallRefused : public Error {
public:
    CallRefused(int httpStatus, Message cause) : Error(std::move(cause)), status(httpStatus) {}

    static CallRefused unknown() { return {404, Message::tr("there is no such call")}; }

    int status;
};

/// Carries out a POST. Throws an Error that its sender may read, or what Keep throws.
void carryOutPost(const SittingRequest& request, Proceedings& proceedings, MenuTimers& timers);

} // namespace hexwright
