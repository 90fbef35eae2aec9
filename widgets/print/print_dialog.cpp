#include "widgets/print/print_dialog.h"

#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/forms/form_view.h"
#include "widgets/panels/job_bar.h"
#include "widgets/print/printer.h"
#include "widgets/print/sheet_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPrinterInfo>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QSpinBox>

namespace sandtable {

namespace {

constexpr auto choicesKey = "print/choices";

/// These belong to one battle or one printer, or could give a secret away by habit.
bool isRemembered(const QString &key)
{
    return !QStringList{"from", "spells", "audience", "right", "down"}.contains(key);
}

Inputs rememberedInputs()
{
    Inputs inputs;
    const QVariantMap stored = QSettings().value(choicesKey).toMap();
    for (auto entry = stored.begin(); entry != stored.end(); ++entry)
        inputs[entry.key()] = entry->toString();
    return inputs;
}

void remember(const QString &key, const QString &value)
{
    QVariantMap stored = QSettings().value(choicesKey).toMap();
    stored[key] = value;
    QSettings().setValue(choicesKey, stored);
}

/// The default one first. Asking may take seconds where printers are on a network.
Choices findPrinters(const Ticker & /*ticker*/)
{
    QStringList names = QPrinterInfo::availablePrinterNames();
    names.prepend(QPrinterInfo::defaultPrinterName());
    names.removeDuplicates();
    names.removeAll({});
    Choices printers;
    for (const QString &name : std::as_const(names))
        printers.push_back({name, name});
    return printers;
}

} // namespace

PrintDialog::PrintDialog(const Game &game, SharedPyramid picture, QWidget *parent,
                         std::optional<Product> product)
    : QDialog(parent)
    , m_source(std::make_shared<const PrintSource>(
          PrintSource{game.campaign(), game.library(), game.selection(), game.ratings().all()}))
    , m_picture(std::move(picture))
    , m_inputs(rememberedInputs())
    , m_form(new FormView)
    , m_view(new SheetView)
    , m_sheet(new QSpinBox)
    , m_seeThrough(new QCheckBox(Tr::tr("See through")))
    , m_message(makeParagraph())
    , m_print(makeButton(Tr::tr("Print…"), "primary"))
    , m_save(makeButton({}))
    , m_run(m_source, m_picture, this)
{
    setWindowTitle(Tr::tr("Print"));
    setAttribute(Qt::WA_DeleteOnClose);
    if (product)
        m_inputs["what"] = productChoices().at(static_cast<std::size_t>(*product)).value;
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 14, 14, 14);
    layout->setSpacing(14);
    layout->addLayout(makeControls());
    layout->addLayout(makePreview(), 1);
    resize(QSize(1400, 860).boundedTo(screen()->availableSize() - QSize(40, 70)));

    connect(m_form, &FormView::edited, this, &PrintDialog::take);
    connect(&m_run, &PrintRun::finished, this, [this](const QString &text) { say(text, "strong"); });
    connect(&m_run, &PrintRun::failed, this, [this](const QString &text) { say(text, "error"); });
    m_search.start({}, findPrinters, [this](Choices printers) {
        m_printers = std::move(printers);
        refresh();
    });
    refresh();
    m_form->focusFirst();
}

QLayout *PrintDialog::makeControls()
{
    auto *content = new QWidget;
    auto *fields = new QVBoxLayout(content);
    fields->setContentsMargins(0, 0, 4, 0);
    fields->addWidget(m_form);
    fields->addStretch();
    QScrollArea *scroller = makeScroller(content);
    scroller->setFixedWidth(370);
    auto *column = new QVBoxLayout;
    column->addWidget(scroller);
    return column;
}

QLayout *PrintDialog::makePreview()
{
    m_sheet->setObjectName("sheetNumber");
    m_sheet->setAccessibleName(Tr::tr("Sheet"));
    m_sheet->setPrefix(Tr::tr("Sheet") + u' ');
    m_sheet->setMinimumWidth(150);
    m_seeThrough->setObjectName("seeThrough");
    m_message->setObjectName("message");
    m_save->setObjectName("save");
    QPushButton *close = makeButton(Tr::tr("Close"));

    auto *above = new QHBoxLayout;
    above->addWidget(m_sheet);
    above->addWidget(m_seeThrough);
    above->addStretch();
    auto *below = new QHBoxLayout;
    below->addWidget(new JobBar(m_run.job(), this));
    below->addStretch();
    for (QPushButton *button : {close, m_save, m_print})
        below->addWidget(button);
    auto *column = new QVBoxLayout;
    column->setSpacing(8);
    column->addLayout(above);
    column->addWidget(m_view, 1);
    column->addWidget(m_message);
    column->addLayout(below);

    connect(m_sheet, &QSpinBox::valueChanged, this, &PrintDialog::showSheet);
    connect(m_seeThrough, &QCheckBox::toggled, this, &PrintDialog::showSheet);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, [this] {
        if (finishTyping())
            m_run.save(m_request);
    });
    connect(m_print, &QPushButton::clicked, this, [this] {
        if (finishTyping())
            m_run.print(m_request, m_printer);
    });
    return column;
}

Form PrintDialog::describe()
{
    Form form(m_inputs);
    m_request = {};
    form.option("what", Tr::tr("Print"), m_request.product, productChoices());
    // What lies on the table is seen by everyone.
    if (m_request.product == Product::Map || m_request.product == Product::Templates)
        m_request.audience = Audience::Players;
    if (m_request.product != Product::Tables && m_request.product < Product::Bestiary)
        form.option("audience", Tr::tr("For"), m_request.audience,
                    {{"dm", Tr::tr("The DM, with secrets")}, {"players", Tr::tr("The players")}});

    Choices printers = m_printers;
    printers.push_back({{}, Tr::tr("A file")});
    m_printer = QSettings().value("print/printer", printers.front().value).toString();
    if (!std::ranges::contains(printers, m_printer, &Choice::value))
        m_printer = printers.front().value;
    if (printers.size() > 1)
        form.choice("printer", Tr::tr("Printer"), m_printer, printers);
    loadOffset(m_printer, m_request.duplex);
    editRequest(form, m_request, *m_source);
    return form;
}

void PrintDialog::take(const QString &key, const QString &value)
{
    if (key == u"what" || key == u"audience")
        m_inputs.erase("spells");
    if (key == u"what")
        m_inputs.erase("audience");
    if (key == u"what" && value == u"alignment" && !m_request.duplex.hasBackPages())
        m_inputs.erase("backs");
    m_inputs[key] = value;

    // The printer and its offset live in the settings alone, so that they cannot get out of step.
    if (describe().status().error().field != key) {
        if (key == u"printer")
            QSettings().setValue("print/printer", value);
        else if (key == u"right" || key == u"down")
            saveOffset(m_printer, m_request.duplex);
        else if (isRemembered(key))
            remember(key, value);
        for (const char *settled : {"printer", "right", "down"})
            m_inputs.erase(settled);
    }
    refresh();
}

void PrintDialog::refresh()
{
    const Form form = describe();
    m_form->setFields(form.fields());
    m_save->setText(m_request.product == Product::Report ? Tr::tr("Save as PDF or HTML…")
                                                         : Tr::tr("Save as PDF, SVG or PNG…"));
    m_layout.cancel();
    if (!form.status()) {
        showResult(form.status().error());
        return;
    }
    m_layout.start(
        {},
        [source = m_source, request = m_request, picture = m_picture](const Ticker &) {
            return compose(*source, request, picture);
        },
        [this](const Result<Document> &document) { showResult(document); });
}

void PrintDialog::showResult(const Result<Document> &document)
{
    m_document = document ? std::optional(*document) : std::nullopt;
    const auto sheets = static_cast<int>(document ? document->sheets.size() : 1);
    {
        const QSignalBlocker quiet(m_sheet);
        m_sheet->setRange(1, sheets);
        m_sheet->setSuffix(u' ' + Tr::tr("of %1").arg(sheets));
    }
    m_seeThrough->setVisible(document && document->duplex.hasBackPages());
    for (QWidget *control : std::initializer_list<QWidget *>{m_sheet, m_save, m_print})
        control->setEnabled(static_cast<bool>(document));
    say(document ? document->summary : document.error().message, document ? "dim" : "error");
    showSheet();
}

void PrintDialog::showSheet()
{
    if (m_document)
        m_view->showSheet(*m_document, static_cast<std::size_t>(m_sheet->value() - 1),
                          m_seeThrough->isChecked());
    else
        m_view->showNothing();
}

void PrintDialog::say(const QString &text, const char *role)
{
    m_message->setText(text);
    setRole(m_message, role);
}

bool PrintDialog::finishTyping()
{
    if (QWidget *typing = focusWidget())
        typing->clearFocus();
    return static_cast<bool>(describe().status());
}

bool PrintDialog::isWorking() const
{
    return m_search.isRunning() || m_layout.isRunning() || m_view->isDrawing();
}

void PrintDialog::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp)
        m_sheet->stepBy(event->key() == Qt::Key_PageDown ? 1 : -1);
    else
        QDialog::keyPressEvent(event);
}

} // namespace sandtable
