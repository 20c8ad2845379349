#include "tools/view_memory.h"

#include "preferences/preferences.h"
#include "qtbase/text.h"

#include <QCryptographicHash>

namespace hexwright {
namespace {

QStringList layerNames(const LayerSet& layers)
{
    QStringList names;
    for (const MapLayer layer : layers)
        names << qstring(nameOf(layer));
    return names;
}

LayerSet layersNamed(const QVariant& names)
{
    LayerSet layers;
    for (const QString& name : names.toStringList()) {
        if (const auto layer = fromName<MapLayer>(name.toStdString()))
            layers.insert(*layer);
    }
    return layers;
}

QString symmetryKey(const QString& scenario)
{
    return "symmetry " + scenario;
}

} // namespace

ViewMemory::ViewMemory(Document& document, FileActions& files, SymmetryControl& symmetry)
    : m_document(document), m_files(files), m_symmetry(symmetry)
{
    connect(&files, &FileActions::adopted, this, &ViewMemory::recallProject);
    connect(&files, &FileActions::pathChanged, this, &ViewMemory::store);
    connect(&document, &Document::scenarioReplaced, this, &ViewMemory::recallSymmetry);
    connect(&document, &Document::changed, this, [this] {
        if (const QString name = qstring(m_document.viewpoint().scenario); std::exchange(m_scenario, name) != name)
            noteSymmetry(); // it was renamed
    });
    connect(document.layers(), &Layers::changed, this, &ViewMemory::noteLayers);
    connect(&symmetry, &SymmetryControl::adjusted, this, &ViewMemory::noteSymmetry);
}

QString ViewMemory::key() const
{
    const QByteArray path = QFileInfo(m_files.path()).canonicalFilePath().toUtf8();
    return path.isEmpty()
               ? QString()
               : "views/" + QString::fromLatin1(QCryptographicHash::hash(path, QCryptographicHash::Sha256).toHex());
}

void ViewMemory::recallProject()
{
    m_kept = key().isEmpty() ? QVariantMap() : Preferences().value(key(), QVariantMap()).toMap();
    m_document.layers()->guard(layersNamed(m_kept.value("hidden")), layersNamed(m_kept.value("locked")));
    recallSymmetry();
}

void ViewMemory::recallSymmetry()
{
    m_scenario = qstring(m_document.viewpoint().scenario);
    m_symmetry.restore(m_kept.value(symmetryKey(m_scenario)).toList());
}

void ViewMemory::noteLayers()
{
    m_kept["hidden"] = layerNames(m_document.layers()->hidden());
    m_kept["locked"] = layerNames(m_document.layers()->locked());
    store();
}

void ViewMemory::noteSymmetry()
{
    m_kept[symmetryKey(m_scenario)] = m_symmetry.state();
    store();
}

void ViewMemory::store() const
{
    if (!key().isEmpty())
        Preferences().setValue(key(), m_kept);
}

} // namespace hexwright
