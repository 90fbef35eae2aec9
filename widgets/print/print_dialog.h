#pragma once

#include "widgets/game.h"
#include "widgets/print/print_run.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QSpinBox;

namespace sandtable {

class FormView;
class SheetView;

/// All that can be printed, with a preview. It remembers its choices.
class PrintDialog : public QDialog
{
public:
    PrintDialog(const Game &game, SharedPyramid picture, QWidget *parent,
                std::optional<Product> product = {});

    PrintRun &run() { return m_run; }
    /// As the form now stands.
    const PrintRequest &request() const { return m_request; }
    bool isWorking() const;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *makeControls();
    QLayout *makePreview();
    Form describe();
    void take(const QString &key, const QString &value);
    void refresh();
    void showResult(const Result<Document> &document);
    void showSheet();
    void say(const QString &text, const char *role);
    /// Commits what is being typed. False if the form has an error.
    bool finishTyping();

    std::shared_ptr<const PrintSource> m_source;
    SharedPyramid m_picture;
    Inputs m_inputs;
    PrintRequest m_request;
    Choices m_printers;
    QString m_printer;
    std::optional<Document> m_document;
    FormView *m_form;
    SheetView *m_view;
    QSpinBox *m_sheet;
    QCheckBox *m_seeThrough;
    QLabel *m_message;
    QPushButton *m_print;
    QPushButton *m_save;
    Job m_search;
    Job m_layout;
    PrintRun m_run;
};

} // namespace sandtable
