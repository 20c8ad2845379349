#pragma once

#include "manual_page.h"

#include <QLineEdit>
#include <QListWidget>

namespace hexwright {

/// The README and the pages that it lists, with a search over all of them.
class ManualWindow : public QWidget {
public:
    ManualWindow();

    /// Shows it, or brings it to the front.
    void present();

private:
    void listPages();
    void search(const QString& words);
    void markCurrentPage(const QUrl& page);

    QLineEdit* m_search = new QLineEdit;
    QListWidget* m_pages = new QListWidget;
    ManualPage* m_page = new ManualPage;
};

} // namespace hexwright
