#include "screens/memory_row.h"

#include "dialogs/dialogs.h"

#include <QHBoxLayout>

namespace seabattle {

MemoryRow::MemoryRow(const FleetMemory& memory, QWidget* parent)
    : QWidget(parent),
      m_memory(memory),
      m_label(plainLabel(this, 13, theme::pencil)),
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

void MemoryRow::showFor(const QString& name) {
    m_name = name;
    m_forget->setText(tr("Forget"));
    try {
        const int fleets = countOf(m_memory.recall(name));
        m_label->setText(
            fleets == 0 ? tr("Admiral has seen no fleet under this name yet.")
                        : tr("Admiral remembers %n fleet(s) under this name.", nullptr, fleets));
        m_forget->setVisible(fleets > 0);
    } catch (const Refusal& refusal) {
        m_label->setText(tr("Admiral’s notes cannot be read.") + ' ' + refusal.message);
        m_forget->show();
    }
}

void MemoryRow::forget() {
    if (!m_memory.forget(m_name))
        Dialogs::complain(this, tr("Admiral’s notes could not be removed."),
                          tr("The file or its folder is read-only."));
    showFor(m_name);
}

} // namespace seabattle
