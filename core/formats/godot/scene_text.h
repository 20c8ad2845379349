#pragma once

#include "grid/cell.h"

#include <QByteArray>
#include <QRect>

#include <map>
#include <vector>

namespace hexwright::godot {

enum class Version { Three, Four };

/// Keys, each with a value in Godot's notation.
using Entries = std::vector<std::pair<std::string, std::string>>;

// Values in the notation that both versions share.

std::string stringOf(std::string_view text);
std::string vectorOf(QPointF point);
std::string rectOf(const QRect& rect);
/// "x, y", as constructors and packed arrays take them.
std::string pairOf(QPointF point);
std::string dictionaryOf(const Entries& entries);
std::string variantOfJson(std::string_view json);
/// Of a JSON object.
Entries entriesOfJson(std::string_view json);

/// Builds the text of a .tscn file.
class SceneText {
public:
    explicit SceneText(Version version) : m_version(version) {}

    [[nodiscard]] bool isFour() const { return m_version == Version::Four; }
    [[nodiscard]] std::string cellOf(Cell cell) const;

    // Each returns the value that names the resource. A relative path counts from the scene's file.
    std::string texture(const std::string& path) { return external(isFour() ? "Texture2D" : "Texture", path); }
    std::string external(std::string_view type, const std::string& path);
    std::string resource(std::string_view type, const Entries& properties, const Entries& metadata = {});

    /// `parent` is empty for the root, and "." for its children.
    void node(std::string_view name, std::string_view type, std::string_view parent, const Entries& properties = {},
              const Entries& metadata = {});

    [[nodiscard]] QByteArray bytes() const;

private:
    [[nodiscard]] std::string idOf(std::size_t number) const;
    [[nodiscard]] std::string bodyOf(const Entries& properties, const Entries& metadata) const;

    Version m_version;
    std::map<std::string, std::string> m_externalIds; ///< by path
    std::size_t m_resourceCount = 0;
    std::string m_externals;
    std::string m_resources;
    std::string m_nodes;
};

} // namespace hexwright::godot
