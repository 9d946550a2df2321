#include "start/memory_row.h"

#include "widgets/dialogs.h"

#include <QHBoxLayout>

namespace seabattle {

MemoryRow::MemoryRow(FleetMemory memory, QWidget* parent)
    : QWidget(parent),
      m_memory(std::move(memory)),
      m_label(plainLabel(this, 13, theme::Role::Pencil)),
      m_forget(new Button("forget", this)) {
    m_label->setObjectName("remembered");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 0, 0, 0);
    row->addWidget(m_label, 1);
    row->addWidget(m_forget);
    connect(m_forget, &Button::clicked, this, [this] {
        Dialogs::confirm(this, tr("Make Admiral forget the fleets kept under this name?"),
                         tr("Forget"), [this] { forget(); });
    });
}

void MemoryRow::showFor(const PlayerId& player) {
    m_player = player;
    m_forget->setText(tr("Forget"));
    m_reader.run(
        [memory = m_memory, player](const std::stop_token&) {
            return Attempt<int>::of([&] { return memory.countOfFleets(player); });
        },
        [this](const Attempt<int>& fleets) {
            m_forget->setVisible(fleets.value != 0);
            if (!fleets.value)
                m_label->setText(tr("Admiral’s notes cannot be read.") + ' ' + fleets.problem);
            else if (fleets.value == 0)
                m_label->setText(tr("Admiral has seen no fleet under this name yet."));
            else
                m_label->setText(
                    tr("Admiral remembers %n fleet(s) under this name.", nullptr, *fleets.value));
        });
}

void MemoryRow::forget() {
    runTask(
        Lane::Disk, *this,
        [memory = m_memory, player = m_player] { return memory.forgetPlayer(player); },
        [this](bool forgotten) {
            if (!forgotten)
                Dialogs::complain(this, tr("Admiral’s notes could not be removed."),
                                  tr("The file or its folder is read-only."));
            showFor(m_player);
        });
}

} // namespace seabattle
