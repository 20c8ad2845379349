#pragma once

#include "base/message.h"

#include <exception>
#include <string>
#include <vector>

namespace hexwright {

/// Something to tell the user about their input: the file, the place in it and the cause. The first two may be empty.
struct Diagnostic {
    Message cause;
    Message place;
    std::string file;

    /// "file: place: cause"
    [[nodiscard]] Message message() const;
};

/// Remarks that do not stop the work.
using Notices = std::vector<Diagnostic>;

/// Bad input or a failed operation. Whoever throws it has left the user's data as it was.
class Error : public std::exception {
public:
    explicit Error(Message cause, Message place = {}, std::string file = {});

    /// The same error, naming `file` unless it names one already.
    [[nodiscard]] Error inFile(std::string file) const;
    [[nodiscard]] const Diagnostic& diagnostic() const { return m_diagnostic; }
    [[nodiscard]] Message message() const { return m_diagnostic.message(); }
    [[nodiscard]] const char* what() const noexcept override { return m_english.c_str(); }

private:
    Diagnostic m_diagnostic;
    std::string m_english;
};

} // namespace hexwright
