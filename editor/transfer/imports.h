#pragma once

#include "document/file_actions.h"
#include "transfer/card_importer.h"
#include "transfer/tile_mapper.h"

namespace hexwright {

/// Adds scenarios and card tables to the open project.
class Imports : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the imports")
    Q_PROPERTY(hexwright::TileMapper* tiles READ tiles CONSTANT)
    Q_PROPERTY(hexwright::CardImporter* cards READ cards CONSTANT)

public:
    Imports(Document& document, FileActions& files);

    TileMapper* tiles() { return &m_tiles; }
    CardImporter* cards() { return &m_cards; }

    void importFile(const QString& path);
    Q_INVOKABLE void chooseFile();

signals:
    /// The file is for the lab.
    void playtestsChosen(const QString& path);

private:
    void add(const QString& path, const ReadScenario& read);

    Document& m_document;
    FileActions& m_files;
    TileMapper m_tiles;
    CardImporter m_cards{m_document};
};

} // namespace hexwright
