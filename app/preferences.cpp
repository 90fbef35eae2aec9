#include "app/preferences.h"

#include "app/language.h"
#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/forms/form_dialog.h"
#include "widgets/theme.h"

#include <QLabel>

namespace sandtable {

void openPreferences(QWidget *parent)
{
    struct Preferences
    {
        QString language;
        theme::Look look = {};
    };
    const auto wanted = std::make_shared<Preferences>();
    auto *dialog = new FormDialog(
        Tr::tr("Language and Look"),
        [wanted](Form &form) {
            *wanted = {chosenLanguage(), theme::look()};
            form.choice("language", Tr::tr("Language"), wanted->language, languageChoices());
            form.option("look", Tr::tr("Look"), wanted->look,
                        {{"dark", Tr::tr("Dark")}, {"light", Tr::tr("Light", "not dark")}});
        },
        [wanted](const Inputs &) {
            chooseLanguage(wanted->language);
            if (wanted->look != theme::look())
                theme::setLook(wanted->look);
            return Status();
        },
        parent);
    dialog->addBelow(makeLabel(Tr::tr("Another language takes effect at the next start."), "dim"));
    dialog->open();
}

} // namespace sandtable
