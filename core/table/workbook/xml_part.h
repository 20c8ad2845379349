#pragma once

#include "table/workbook/zip_archive.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace hexwright {

/// Walks through one XML file of a workbook. Names are without their prefixes. It throws an Error where the file is
/// damaged.
class XmlPart {
public:
    XmlPart(ZipArchive& archive, const QString& name);

    [[nodiscard]] int depth() const { return m_depth; }
    /// Goes to the next element at any depth inside the one at depth `outer`, and adds the text on the way to `text`.
    /// False at that one's end.
    bool next(int outer = 0, QString* text = nullptr);
    /// Passes over what the element holds.
    void skip();
    /// The same, but returns its text.
    QString text();

    [[nodiscard]] bool is(QStringView name) const { return m_reader.name() == name; }
    /// Empty if there is none.
    [[nodiscard]] QString attribute(QStringView name) const;
    [[nodiscard]] bool hasAttribute(QStringView name, QStringView value) const;

private:
    QBuffer m_buffer;
    QXmlStreamReader m_reader;
    int m_depth = 0;
};

} // namespace hexwright
