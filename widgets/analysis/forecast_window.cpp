#include "widgets/analysis/forecast_window.h"

#include "core/analysis/commander/duel.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/forms/live_form.h"
#include "widgets/panels/job_bar.h"
#include "widgets/panels/working_view.h"

#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

#include <ranges>

namespace sandtable {

namespace {

constexpr std::size_t mostUnitsListed = 200;

Distribution sharesOf(const Forecast &forecast, const std::map<int, int> &counts)
{
    Distribution shares;
    for (const auto &[value, times] : counts)
        shares[value] = forecast.shareOf(times);
    return shares;
}

Section oddsOf(const Forecast &forecast, const Battle &battle, const std::map<SideId, rating::Worth> &worth)
{
    Section section{Tr::tr("Chance to win")};
    const auto odds = [&](int count) {
        return percentText(forecast.shareOf(count)) + " ± " + percentText(forecast.marginOf(count));
    };
    for (const auto &[id, army] : forecast.sides)
        section.lines.push_back({battle.side(id)->name, odds(army.wins), true});
    if (forecast.undecided > 0)
        section.lines.push_back({Tr::tr("Undecided"), odds(forecast.undecided)});
    QStringList balance;
    for (const auto &[id, each] : worth)
        balance << (each.guessed ? "≈" : "") + numberText(each.ehd, 0);
    section.lines.push_back({Tr::tr("The balance in EHD"), balance.join(" : ")});
    return section;
}

Section lossesOf(const Forecast &forecast, const QString &name, const Forecast::Army &army)
{
    Section section{.title = name,
                    .chartTitle = Tr::tr("Strength lost (%)"),
                    .summary = Tr::tr("about %1").arg(percentText(forecast.meanOf(army.lossPercents) / 100))};
    for (int tenth = 0; tenth <= 10; ++tenth)
        section.bars.push_back({QString::number(10 * tenth)});
    for (const auto &[percent, times] : army.lossPercents)
        section.bars.at(static_cast<std::size_t>((percent + 5) / 10)).height += forecast.shareOf(times);
    for (Bar &bar : section.bars)
        bar.caption = bar.height >= 0.005 ? percentText(bar.height) : QString();
    return section;
}

std::vector<Section> survivalsOf(const Forecast &forecast, const Battle &battle)
{
    std::map<SideId, Section> bySide;
    for (const auto &[id, times] : forecast.survivals) {
        const Unit &unit = *battle.unit(id);
        Section &section = bySide[unit.side];
        section.title = Tr::tr("%1: chance to survive").arg(battle.side(unit.side)->name);
        if (section.lines.size() < mostUnitsListed)
            section.lines.push_back({unit.name, percentText(forecast.shareOf(times))});
    }
    return bySide | std::views::values | std::ranges::to<std::vector>();
}

} // namespace

ForecastWindow::ForecastWindow(Game &game, QWidget *parent)
    : QDialog(parent)
    , m_game(game)
    , m_form(new LiveForm([this](Form &form) { describe(form); }))
    , m_status(makeParagraph({}, "dim"))
    , m_working(new WorkingView)
{
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(400, 860).boundedTo(parent->size() - QSize(0, 40)));
    m_status->setObjectName("forecastStatus");
    m_working->setObjectName("forecast");
    auto *body = new QWidget;
    auto *column = new QVBoxLayout(body);
    column->setContentsMargins(0, 0, 8, 0);
    column->addWidget(m_working);
    column->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_form);
    layout->addWidget(m_status);
    layout->addWidget(makeScroller(body), 1);
    layout->addWidget(new JobBar(m_job));

    m_restart.setSingleShot(true);
    m_restart.setInterval(300);
    m_poll.setInterval(120);
    connect(&m_restart, &QTimer::timeout, this, &ForecastWindow::start);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        std::unique_lock lock(m_latest->guard);
        const Forecast soFar = m_latest->forecast;
        lock.unlock();
        present(soFar);
    });
    connect(&m_job, &Job::ended, &m_poll, &QTimer::stop);
    connect(&game, &Game::changed, &m_restart, qOverload<>(&QTimer::start));
    connect(&game, &Game::opened, this, [this] { setDuel({}); });
}

void ForecastWindow::describe(Form &form)
{
    editForecastRequest(form, m_request);
    if (!m_duel.empty())
        form.flag("apart", Tr::tr("Start as far apart as they are, not in contact"), m_apart);
    if (std::ranges::any_of(form.fields(), &Field::given))
        m_restart.start();
}

void ForecastWindow::setDuel(UnitIds pair)
{
    m_duel = std::move(pair);
    setWindowTitle(m_duel.empty() ? Tr::tr("Forecast") : Tr::tr("Duel"));
    m_form->reread();
    start();
}

void ForecastWindow::start()
{
    m_job.cancel();
    m_working->setSections({});
    const Units pair = m_game.battle().onTable(m_duel);
    if (pair.size() != m_duel.size()) {
        m_status->setText(Tr::tr("One of the two has left the table."));
        return;
    }
    const Result<Battle> subject = pair.empty()
        ? m_game.battle()
        : duelOf(m_game.battle(), m_duel[0], m_duel[1], m_apart ? gapBetween(*pair[0], *pair[1]) : Length());
    m_status->setText(subject ? Tr::tr("Playing it out…") : subject.error().message);
    if (!subject)
        return;
    m_subject = *subject;
    m_latest = std::make_shared<Latest>();
    m_job.start(
        {},
        [battle = m_subject, library = m_game.library(), request = m_request,
         latest = m_latest](const Ticker &ticker) {
            return forecast(battle, library, request, ticker, [&](const Forecast &soFar) {
                const std::scoped_lock lock(latest->guard);
                latest->forecast = soFar;
            });
        },
        [this](const Result<Forecast> &result) {
            if (result)
                present(*result);
            else
                m_status->setText(result.error().message);
        });
    m_poll.start();
}

void ForecastWindow::present(const Forecast &forecast)
{
    if (forecast.runs == 0)
        return;
    m_status->setText(
        Tr::tr("From %n play-out(s), with the computer on every side.", nullptr, forecast.runs));
    std::vector<Section> sections = {
        oddsOf(forecast, m_subject, rating::worthBySide(m_subject, m_game.ratings().lookUp()))};
    for (const auto &[id, army] : forecast.sides)
        sections.push_back(lossesOf(forecast, m_subject.side(id)->name, army));
    sections.push_back({.title = Tr::tr("Length", "of a battle"),
                        .chartTitle = Tr::tr("Rounds"),
                        .chart = sharesOf(forecast, forecast.lengths),
                        .summary = Tr::tr("about %1").arg(numberText(forecast.meanOf(forecast.lengths), 1))});
    sections.append_range(survivalsOf(forecast, m_subject));
    m_working->setSections(std::move(sections));
}

} // namespace sandtable
