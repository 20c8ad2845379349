#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace hexwright {

/// The bytes of a designer's file, or none. Copies share them, and assets with the same bytes are equal.
class Asset {
public:
    Asset() = default;

    /// Throws an Error if the bytes are past the limit of a file.
    static Asset fromBytes(std::string bytes);
    /// Stands in for one whose bytes are kept apart, until a reader has found them.
    static Asset named(std::string key);

    [[nodiscard]] bool empty() const { return m_content == nullptr; }
    /// The hash of its bytes, by which files name it.
    [[nodiscard]] std::string_view key() const { return empty() ? std::string_view() : m_content->key; }
    [[nodiscard]] std::string_view bytes() const { return empty() ? std::string_view() : m_content->bytes; }
    /// By how its bytes begin: "png", "jpg", "ttf", "otf", or else "dat".
    [[nodiscard]] std::string_view extension() const;

    friend bool operator==(const Asset& a, const Asset& b) { return a.key() == b.key(); }

private:
    struct Content {
        std::string key;
        std::string bytes;
    };

    std::shared_ptr<const Content> m_content;
};

} // namespace hexwright
