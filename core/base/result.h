#pragma once

#include <QString>

#include <optional>
#include <utility>
#include <variant>

namespace sandtable {

/// Why something was not done, in words for the user.
struct Error
{
    enum class Kind { Refusal, RollWanted, Conflict };

    QString message;
    QString field = {}; ///< The input at fault, where there is one.
    Kind kind = Kind::Refusal;
};

template <class T>
class [[nodiscard]] Result
{
public:
    Result(T value)
        : m_state(std::move(value))
    {}
    Result(Error error)
        : m_state(std::move(error))
    {}

    explicit operator bool() const { return m_state.index() == 0; }
    T &operator*() { return std::get<T>(m_state); }
    const T &operator*() const { return std::get<T>(m_state); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    const Error &error() const { return std::get<Error>(m_state); }

private:
    std::variant<T, Error> m_state;
};

/// The result of something that yields no value. `return {};` is success.
class [[nodiscard]] Status
{
public:
    Status() = default;
    Status(Error error)
        : m_error(std::move(error))
        , m_failed(true)
    {}

    explicit operator bool() const { return !m_failed; }
    const Error &error() const { return m_error; }

private:
    Error m_error;
    bool m_failed = false;
};

} // namespace sandtable
