#include "table/workbook/xml_part.h"

#include "model/limits.h"

namespace hexwright {

XmlPart::XmlPart(ZipArchive& archive, const QString& name)
{
    // From a device it decodes a block at a time.
    m_buffer.setData(archive.read(name));
    m_buffer.open(QIODevice::ReadOnly);
    m_reader.setDevice(&m_buffer);
}

bool XmlPart::next(int outer, QString* text)
{
    while (m_depth >= outer) {
        switch (m_reader.readNext()) {
        case QXmlStreamReader::StartElement:
            if (++m_depth > limits::nesting)
                throw damagedWorkbook();
            return true;
        case QXmlStreamReader::EndElement: --m_depth; break;
        case QXmlStreamReader::Characters:
            if (text != nullptr)
                text->append(m_reader.text());
            break;
        case QXmlStreamReader::EndDocument: return false;
        // No spreadsheet program declares entities, by which a small file could grow.
        case QXmlStreamReader::DTD:
        case QXmlStreamReader::Invalid: throw damagedWorkbook();
        default: break;
        }
    }
    return false;
}

void XmlPart::skip()
{
    const int outer = m_depth;
    while (next(outer))
        continue;
}

QString XmlPart::text()
{
    const int outer = m_depth;
    QString all;
    while (next(outer, &all))
        continue;
    return all;
}

QString XmlPart::attribute(QStringView name) const
{
    const QXmlStreamAttributes attributes = m_reader.attributes();
    const auto found = std::ranges::find(attributes, name, &QXmlStreamAttribute::name);
    return found == attributes.end() ? QString() : found->value().toString();
}

bool XmlPart::hasAttribute(QStringView name, QStringView value) const
{
    const QXmlStreamAttributes attributes = m_reader.attributes();
    return std::ranges::any_of(
        attributes, [&](const QXmlStreamAttribute& each) { return each.name() == name && each.value() == value; });
}

} // namespace hexwright
