#pragma once

#include <functional>
#include <ranges>
#include <tuple>
#include <type_traits>

class QStringView;

namespace hexwright {

template <typename Value>
inline constexpr bool mayBorrow = std::is_pointer_v<Value> || std::is_reference_v<Value> ||
                                  std::ranges::enable_borrowed_range<Value> || std::is_same_v<Value, QStringView>;
template <typename Target>
inline constexpr bool mayBorrow<std::reference_wrapper<Target>> = true;
/// Nobody can tell what it has captured. Pass a Work.
template <typename Signature>
inline constexpr bool mayBorrow<std::function<Signature>> = true;

template <typename Value>
concept Owned = !mayBorrow<Value>;

/// A function, or a lambda that captures nothing.
template <typename Function>
concept Stateless = std::is_empty_v<Function> || std::is_function_v<std::remove_pointer_t<Function>>;

template <typename Signature>
class Work;

/// A function with its own copies of its inputs, so that it can run on another thread and outlive whoever made it.
/// One that captures, or an input that points elsewhere, does not compile. It calls `function(inputs...,
/// arguments...)`.
template <typename Result, typename... Arguments>
class Work<Result(Arguments...)> {
public:
    template <Stateless Function, Owned... Inputs>
    Work(Function function, std::tuple<Inputs...> inputs)
        : m_call([function, inputs = std::move(inputs)](Arguments... arguments) -> Result {
              return std::apply([&](const Inputs&... own) { return function(own..., arguments...); }, inputs);
          })
    {
    }

    Result operator()(Arguments... arguments) const { return m_call(arguments...); }

private:
    std::function<Result(Arguments...)> m_call;
};

} // namespace hexwright
