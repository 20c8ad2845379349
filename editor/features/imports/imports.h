#pragma once

#include "file_menu/file_actions.h"
#include "imports/table_importer.h"
#include "imports/tile_mapper.h"

namespace hexwright {

/// Adds scenarios, and tables of cards or playtests, to the open project.
class Imports : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the imports")
    Q_PROPERTY(hexwright::TileMapper* tiles READ tiles CONSTANT)
    Q_PROPERTY(hexwright::TableImporter* tables READ tables CONSTANT)

public:
    Imports(Document& document, FileActions& files);

    TileMapper* tiles() { return &m_tiles; }
    TableImporter* tables() { return &m_tables; }

    void importFile(const QString& path);
    Q_INVOKABLE void chooseFile();

signals:
    /// The file to import is a replay.
    void replayChosen(const QString& path);

private:
    void add(const QString& path, const ReadScenario& read);

    Document& m_document;
    FileActions& m_files;
    TileMapper m_tiles;
    TableImporter m_tables{m_document, m_files};
};

} // namespace hexwright
