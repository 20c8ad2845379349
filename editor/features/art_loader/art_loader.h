#pragma once

#include "file_menu/file_actions.h"
#include "formats/art/art_files.h"
#include "forms/form_model.h"
#include "lists/row_list.h"
#include "parts/exposed.h"
#include "preview/preview_board.h"

#include <set>

namespace hexwright {

/// Load Art: reads pictures, asks what each is to become, and gives them to the project's tile types.
class ArtLoader : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the art loader")
    Q_PROPERTY(bool asking READ asking NOTIFY changed)
    Q_PROPERTY(bool canLoad READ canLoad NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    /// Each has its type as the title, its role as the detail and its file as the text. The selected ones are current.
    Q_PROPERTY(hexwright::RowList* pictures READ pictures CONSTANT)
    Q_PROPERTY(hexwright::FormModel* form MEMBER m_form CONSTANT)
    Q_PROPERTY(hexwright::PreviewBoard* board MEMBER m_board CONSTANT)

public:
    ArtLoader(Document& document, FileActions& files);

    [[nodiscard]] bool asking() const { return m_reading.has_value(); }
    [[nodiscard]] bool canLoad() const { return asking() && !typeNamesIn(m_reading->plan).empty(); }
    [[nodiscard]] QString summary() const;
    RowList* pictures() { return &m_pictures; }

    void offer(const QStringList& paths);
    Q_INVOKABLE void chooseFiles();
    Q_INVOKABLE void chooseFolder();

    /// As a click does: alone, with `adds` besides the others, and with `spans` all from the last click on.
    Q_INVOKABLE void select(int picture, bool adds, bool spans);
    Q_INVOKABLE void selectAll();
    Q_INVOKABLE void accept();
    Q_INVOKABLE void cancel();

signals:
    void changed();
    /// With the id of the first type that got pictures.
    void loaded(const QString& type);

private:
    void read(const ArtRequest& request);
    void take(const ArtRequest& request, ArtReading reading);
    void refresh();
    [[nodiscard]] std::string roleOfType(const std::string& name) const;
    [[nodiscard]] Fields describe();
    void addSelectionFields(Fields& fields);
    void addSheetFields(Fields& fields);
    void addTopsFields(Fields& fields);
    /// Each selected picture joins the type of the name that `nameFor` gives it.
    void regroup(const std::function<std::string(const ArtPicture&)>& nameFor);

    Document& m_document;
    FileActions& m_files;
    ArtRequest m_request;
    std::optional<ArtReading> m_reading;
    std::set<int> m_selected;
    int m_anchor = 0;
    RowList m_pictures;
    Exposed<FormModel> m_form;
    Exposed<PreviewBoard> m_board;
};

} // namespace hexwright
