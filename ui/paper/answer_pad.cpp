#include "paper/answer_pad.h"

#include "text/names.h"
#include "widgets/typing.h"
#include <QKeyEvent>
#include <QVBoxLayout>

namespace seabattle {

namespace {

constexpr int keysWithDigits = 9;
constexpr std::chrono::milliseconds typingPause{1500};

/// What a key has room for in the narrowest margin, beside a scroll bar.
constexpr int widestLine = 190;

/// A button does not wrap its text by itself.
QString wrapped(const QString& text, const QFontMetrics& metrics, int width) {
    QStringList lines;
    for (const QString& word : text.split(' ')) {
        if (lines.isEmpty() || metrics.horizontalAdvance(lines.back() + ' ' + word) > width)
            lines << word;
        else
            lines.back() += ' ' + word;
    }
    return lines.join('\n');
}

} // namespace

AnswerPad::AnswerPad(const Rules& rules, QWidget* parent)
    : QWidget(parent),
      m_rules(rules),
      m_tally(rules),
      m_list(new QWidget(this)),
      m_called(plainLabel(this, 34, theme::Role::RedPen, true)),
      m_prompt(plainLabel(this, 13, theme::Role::Pencil)),
      m_send(new Button("sendSalvo", this, Button::Kind::Primary)) {
    setObjectName("answerPad");
    installEventFilter(this);
    m_called->setObjectName("called");
    m_called->setAlignment(Qt::AlignCenter);
    QScrollArea* scroller = scrolling(m_list, this);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_called);
    column->addWidget(m_prompt);
    column->addWidget(scroller, 1);
    column->addWidget(m_send);
    m_send->setVisible(counting());
    m_send->setMinimumHeight(40);
    m_send->installEventFilter(this);

    connect(m_send, &Button::clicked, this, [this] {
        if (counting())
            sendSalvo();
        else
            Q_EMIT allMissed();
    });
}

void AnswerPad::addKeys() {
    const Rules& rules = m_rules;
    auto* keys = new QVBoxLayout(m_list);
    keys->setContentsMargins({});
    keys->setSpacing(4);
    const bool unnamedHits = rules.report == Report::Outline || rules.report == Report::SunkNamed;
    for (const auto& [name, result, needed] :
         {std::tuple{"sayMiss", Result::Miss, !counting()},
          {"sayHit", Result::Hit, unnamedHits},
          {"saySunk", Result::Sunk, rules.report == Report::Outline},
          {"sayMine", Result::Mine, rules.mines > 0},
          {"sayMinesweeper", Result::Minesweeper, rules.minesweepers > 0},
          {"saySubmarine", Result::Submarine, rules.submarines > 0}}) {
        if (needed)
            addKey(*m_list, name, result);
    }
    for (int ship = 0; ship < countOf(rules.ships) && rules.report != Report::Outline; ++ship)
        addKey(*m_list, qPrintable("sayShip" + QString::number(ship)),
               unnamedHits ? Result::Sunk : Result::Hit, ship);
    if (rules.sonars > 0) {
        keys->addWidget(m_echoes = new EchoPad(m_list));
        for (Button* key : m_echoes->keys())
            key->installEventFilter(this);
        connect(m_echoes, &EchoPad::answered, this, [this](int distance) {
            Q_EMIT answered(Echo{m_asked.player, m_asked.called.front(), distance});
        });
    }
    keys->addStretch(1);
    QWidget* previous = m_send;
    for (const Key& key : m_keys)
        setTabOrder(std::exchange(previous, key.button), key.button);
    setTabOrder(previous, m_send);
}

void AnswerPad::addKey(QWidget& list, const char* name, Result result, std::optional<int> ship) {
    const Key key{result, ship, new Button(name, &list)};
    theme::sizeText(*key.button, ship ? 14 : 17, !ship);
    key.button->setProperty("listed", true);
    key.button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    key.button->installEventFilter(this);
    if (counting()) {
        key.button->setRepeatable();
        key.button->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(key.button, &Button::customContextMenuRequested, this, [this, key] {
            std::erase(m_counted, *key.ship);
            showKeys();
        });
    }
    list.layout()->addWidget(key.button);
    connect(key.button, &Button::clicked, this, [this, key] { press(key); });
    m_keys.push_back(key);
}

void AnswerPad::ask(const Decision& decision, const Evidence& evidence, const Labels& labels) {
    // Most games never ask, and a large fleet has many keys.
    if (m_keys.empty())
        addKeys();
    if (std::exchange(m_asked, decision) != decision)
        m_counted.clear();
    m_tally = evidence.tally;
    m_decksLeft = m_rules.ships;
    for (int ship = 0; ship < countOf(m_decksLeft); ++ship)
        m_decksLeft[ship] -= evidence.hitsOn(ship);

    const QStringList cells =
        labels.names(counting() ? inReadingOrder(decision.called) : Cells{decision.called.front()});
    theme::sizeText(*m_called, cells.size() == 1 ? 34 : (cells.size() < 10 ? 19 : 14), true);
    m_called->setText(cells.join("  "));
    m_prompt->setText(prompt(labels));
    showKeys();
    // No number is likelier than another, so Enter must not give one unasked.
    if (!m_shared)
        setFocusProxy(listening() ? nullptr : counting() ? m_send : m_keys.front().button);
}

QString AnswerPad::prompt(const Labels& labels) const {
    if (listening() && !m_friendAnswers)
        return tr(
            "Count the steps to your nearest ship cell that is not hit. Diagonal steps count too.");
    if (m_asked.weapon && m_asked.called.size() > 1)
        //: %1 is a list of cells.
        return tr("Next: %1")
            .arg(labels.names({m_asked.called.begin() + 1, m_asked.called.end()}).join(' '));
    return std::array{m_friendAnswers ? tr("Choose what your friend answers.")
                                      : tr("Look at your sheet, and answer."),
                      tr("If it is a hit, choose the ship."), tr("If a ship sinks, choose it."),
                      tr("Click a ship once for each hit on it. A right click clears its count.")}
        [listening() ? 0 : static_cast<int>(m_rules.report)];
}

bool AnswerPad::isOffered(const Key& key) const {
    if (listening())
        return false;
    if (key.ship)
        return m_tally.afloat[*key.ship];
    switch (key.result) {
    case Result::Mine: return m_tally.minesUnspent > 0;
    case Result::Minesweeper: return m_tally.minesweepersUnspent > 0;
    case Result::Submarine: return m_tally.submarinesAfloat > 0;
    default: return true;
    }
}

QString AnswerPad::textOf(const Key& key) const {
    if (!key.ship)
        return Names::callFor(key.result);
    const QString name = Names::ofPiece(m_rules, *key.ship);
    const auto hits = std::ranges::count(m_counted, *key.ship);
    if (counting())
        return name + QString(" (%1)").arg(m_rules.ships[*key.ship]) +
               (hits == 0 ? QString() : QString("  ×%1").arg(hits));
    //: %1 names one or more ships. It must suit a player of any gender.
    return (key.result == Result::Sunk || m_decksLeft[*key.ship] == 1
                ? tr("sunk: %1")
                : /*: %1 names one or more ships. It must suit a player of any gender. */ tr(
                      "hit: %1"))
        .arg(name);
}

void AnswerPad::showKeys() {
    for (int i = 0; i < countOf(m_keys); ++i) {
        const Key& key = m_keys[i];
        const QString text =
            (i < keysWithDigits ? QString::number(i + 1) + " · " : QString()) + textOf(key);
        key.button->setPlainText(wrapped(text, key.button->fontMetrics(), widestLine));
        key.button->setVisible(isOffered(key));
        key.button->setCheckable(counting());
        key.button->setChecked(key.ship && contains(m_counted, *key.ship));
    }
    if (m_echoes != nullptr) {
        m_echoes->setVisible(listening());
        m_echoes->offerUpTo(farthestFrom(m_rules, m_asked.called.front()));
    }
    m_send->setVisible(counting() || (m_asked.weapon && m_asked.called.size() > 1));
    m_send->setText(m_counted.empty() ? tr("All missed")
                                      : tr("Answer: %n hit(s)", nullptr, countOf(m_counted)));
}

void AnswerPad::press(const Key& key) {
    if (!counting()) {
        const bool lastDeck = key.ship && m_decksLeft[*key.ship] == 1;
        Q_EMIT answered(Shot{m_asked.player,
                             m_asked.called.front(),
                             lastDeck ? Result::Sunk : key.result,
                             key.ship,
                             {},
                             m_asked.dying});
        return;
    }
    // Past the most that is possible, the counter starts again.
    if (std::ranges::count(m_counted, *key.ship) < m_decksLeft[*key.ship] &&
        m_counted.size() < m_asked.called.size())
        m_counted.insert(std::ranges::upper_bound(m_counted, *key.ship), *key.ship);
    else
        std::erase(m_counted, *key.ship);
    showKeys();
}

void AnswerPad::sendSalvo() {
    Salvo salvo{m_asked.player, inReadingOrder(m_asked.called), m_counted};
    for (int ship = 0; ship < countOf(m_decksLeft); ++ship) {
        if (m_tally.afloat[ship] && std::ranges::count(m_counted, ship) == m_decksLeft[ship])
            salvo.sunk.push_back(ship);
    }
    Q_EMIT answered(salvo);
}

void AnswerPad::type(const QKeyEvent& key) {
    const QString text = asDigit(key);
    const int index = text.toInt() - 1;
    if (text.front().isLetter() || !m_deaf.hasExpired()) {
        m_deaf.setRemainingTime(typingPause);
        Q_EMIT overlooked();
    } else if (listening()) {
        m_echoes->type(index + 1);
    } else if (index >= 0 && index < countOf(m_keys) && isOffered(m_keys[index])) {
        press(m_keys[index]);
    }
}

bool AnswerPad::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (!typesLetterOrDigit(*key) && digitInPlaceOf(*key).isNull())
        return !m_deaf.hasExpired() &&
               contains(std::array{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}, key->key());
    type(*key);
    return true;
}

} // namespace seabattle
