#include "text/character.h"

namespace seabattle {

Character Character::of(Level level) {
    switch (level) {
    case Level::CabinBoy: // A small boy, all wonder.
        return {
            tr("This is my first voyage!"),
            tr("You won last time. I have been practising!"),
            tr("I really won last time! Can I do it again?"),
            tr("I won? I won! Wait till I tell Mum!"),
            tr("Oh! Will you teach me to do that?"),
            {tr("I hit it? I hit it!"), tr("Oops! Sorry about your ship.")},
            {tr("Glug, glug, glug…"), tr("My sandwich was on that one!"), tr("Am I in trouble?")},
            {tr("My feet are wet!"), tr("Eek! What was that?")}};
    case Level::Cadet: // A lively girl.
        return {tr("Let’s play! Good luck!"),
                tr("You beat me last time. Not today!"),
                tr("I won last time. Catch me if you can!"),
                tr("Hooray! Shall we play again?"),
                tr("What a game! I will get you next time!"),
                {tr("Got one!"), tr("Splash! Down it goes!")},
                {tr("That was my favourite!"), tr("To the lifeboats!"),
                 tr("Hey, I had just washed that one!")},
                {tr("Mind my paint!"), tr("How did you know?")}};
    case Level::Mate: // A dry man of plans.
        return {tr("Ready when you are."),
                tr("You won last time. I have checked my charts."),
                tr("Last time my plan worked. I have another."),
                tr("All went to plan. Well played."),
                tr("Your plan was better. I shall write it down."),
                {tr("Just as I worked out."), tr("One more to cross off.")},
                {tr("That was not in my plan."), tr("I must count again."),
                 tr("One ship fewer. Noted.")},
                {tr("A tidy shot."), tr("Hm. A small leak.")}};
    case Level::Captain: // A kind old sailor.
        return {
            tr("Welcome aboard."),
            tr("I have not forgotten your last win, my friend."),
            tr("The sea was kind to me last time. It may turn."),
            tr("A fine fight. Come, the kettle is on."),
            tr("Ho ho! You beat me fair and square!"),
            {tr("An old sailor’s nose never lies."), tr("Chin up! The wind will change.")},
            {tr("She was a good old ship."), tr("By my beard!"), tr("I have seen worse storms.")},
            {tr("Good shot!"), tr("Steady, lads, steady!")}};
    case Level::Admiral: break; // Grand, and sparing of words.
    }
    return {
        tr("Show me what you can do."),
        tr("You defeated me last time. I have studied how."),
        tr("Back again after our last battle? I admire that."),
        tr("The day is mine. You fought with honour."),
        tr("I salute you. Few have done that."),
        {tr("As I foresaw."), tr("I thought you would choose that place.")},
        {tr("Remarkable."), tr("A worthy opponent at last."), tr("You have my full attention.")},
        {tr("A mere scratch."), tr("Interesting. Go on.")}};
}

} // namespace seabattle
