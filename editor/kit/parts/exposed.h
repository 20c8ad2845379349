#pragma once

namespace hexwright {

/// A member that is a T, and that QML can read without a getter: `Q_PROPERTY(T* name MEMBER name CONSTANT)`.
template <typename T>
struct Exposed : T {
    using T::T;
    operator T*() { return this; }
};

} // namespace hexwright
