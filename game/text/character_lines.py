"""What each character says."""

from typing import Literal, NamedTuple

from game.rules.errors import N_
from game.text.language import Translate

Cue = Literal["hello", "won", "lost", "bomb", "bombed", "gift", "hit", "hurried", "praised", "comforts"]


class Lines(NamedTuple):
    """One for each `Cue`. `bomb` is for its own, `gift` and `hit` answer props, and `comforts` answers a complaint."""

    hello: str
    won: str
    lost: str
    bomb: str
    bombed: str
    gift: str
    hit: str
    hurried: str
    praised: str
    comforts: str


LINES = {
    "bean": Lines(
        N_("Hi! I've only just learnt!"),
        N_("I won? I won!"),
        N_("I ran too fast and tripped."),
        N_("Wow, a real bomb!"),
        N_("My ears are ringing!"),
        N_("For me? Hooray!"),
        N_("I'm telling my mum!"),
        N_("Coming, coming!"),
        N_("Hee hee, I'm learning fast!"),
        N_("Don't be sad, have a carrot."),
    ),
    "firecracker": Lines(
        N_("Cover your ears, here I come!"),
        N_("Out with a bang!"),
        N_("Huh. A damp squib."),
        N_("Bang! Happy New Year!"),
        N_("Hey, that's my trick!"),
        N_("Tea and flowers? No fireworks?"),
        N_("You've lit my fuse now!"),
        N_("Nobody is quicker than me!"),
        N_("Loud, wasn't it?"),
        N_("Cheer up, a bomb will come!"),
    ),
    "dumpling": Lines(
        N_("Hello. Did you bring snacks?"),
        N_("The last bite is the sweetest."),
        N_("I was still saving my big ones..."),
        N_("I didn't want to use that."),
        N_("My filling is coming out!"),
        N_("Lovely. I'll keep it for later."),
        N_("Don't waste good food!"),
        N_("Dumplings can't be rushed."),
        N_("Now I'm blushing."),
        N_("Something sweet will help."),
    ),
    "auntie": Lines(
        N_("There you are! Have you eaten?"),
        N_("Good things come in twos!"),
        N_("All these singles left over!"),
        N_("Double happiness!"),
        N_("You've broken up my couples!"),
        N_("What a thoughtful child!"),
        N_("My new headscarf!"),
        N_("A good match takes time."),
        N_("Such a sweet talker!"),
        N_("Auntie will find you a good hand."),
    ),
    "pebble": Lines(
        N_("Hello. You shall not pass."),
        N_("Solid as a rock."),
        N_("Somebody got round me."),
        N_("Rockfall."),
        N_("I think I've cracked."),
        N_("Thanks. I'll put it by the gate."),
        N_("Didn't feel a thing."),
        N_("Rocks don't hurry."),
        N_("Mm. Thanks."),
        N_("Stand firm. It passes."),
    ),
    "teahouse_host": Lines(
        N_("Come in, the tea is just ready!"),
        N_("Small profits, steady trade."),
        N_("This pot is on the house."),
        N_("Mind the teacups!"),
        N_("My best teapot!"),
        N_("A guest treating the host!"),
        N_("That goes on your bill."),
        N_("Good tea needs time to steep."),
        N_("You are too kind. Do come again!"),
        N_("Have a refill, and your luck will turn."),
    ),
    "courier": Lines(
        N_("Hello! Quick, I've a parcel waiting."),
        N_("Delivered. Sign here!"),
        N_("Held up in traffic."),
        N_("Express delivery!"),
        N_("That parcel was fragile!"),
        N_("A five-star review!"),
        N_("Return to sender!"),
        N_("Me, slow? That's a first."),
        N_("Speed is my trade."),
        N_("Your good cards are on the way."),
    ),
    "granny": Lines(
        N_("Come and sit by Granny."),
        N_("Old ginger is the hottest."),
        N_("I must have the wrong glasses on."),
        N_("From the bottom of the chest!"),
        N_("Gently, my old heart!"),
        N_("Aren't you a dear."),
        N_("Where are your manners?"),
        N_("Let Granny have a look first."),
        N_("I was even better when I was young."),
        N_("Lose a little, learn a little."),
    ),
    "hunan_host": Lines(
        N_("Welcome! Can you take the heat?"),
        N_("Too hot for you?"),
        N_("You've got nerve. I like that."),
        N_("Extra chilli!"),
        N_("Now that's spicy!"),
        N_("Then you're a friend of the village!"),
        N_("In my own village? Take that!"),
        N_("Keep your hat on!"),
        N_("You have a good eye."),
        N_("Chin up, and eat a chilli."),
    ),
    "scholar": Lines(
        N_("A friend from afar! What a joy."),
        N_("Just as I calculated."),
        N_("I must go back to my books."),
        N_("Pardon the noise."),
        N_("That was not in the books!"),
        N_("A small gift, a deep kindness."),
        N_("A gentleman uses words!"),
        N_("Think thrice, then play."),
        N_("I am hardly worthy."),
        N_("A loss may be a blessing."),
    ),
    "jiangnan_host": Lines(
        N_("You've come just as the lotus opens."),
        N_("And that's the last stitch."),
        N_("I dropped a stitch somewhere."),
        N_("Even still water makes waves."),
        N_("You've scared my ducks away!"),
        N_("I'll stitch you a purse in return."),
        N_("That was real silk!"),
        N_("Fine work is slow work."),
        N_("Only a little handiwork."),
        N_("The rain never lasts long here."),
    ),
    "general": Lines(
        N_("Who goes there? Show your cards!"),
        N_("The pass is held!"),
        N_("Well fought. I withdraw."),
        N_("Fire the cannon!"),
        N_("An ambush!"),
        N_("My thanks, on behalf of the troops!"),
        N_("A sneak attack! How dare you!"),
        N_("An army moves when it is ready."),
        N_("All in a day's drill."),
        N_("Every soldier wins some and loses some."),
    ),
    "chaoshan_host": Lines(
        N_("Come aboard, and have some tea!"),
        N_("First into harbour!"),
        N_("Ran aground this time."),
        N_("Big wave coming!"),
        N_("Typhoon! Reef the sails!"),
        N_("You're one of the crew now!"),
        N_("Do that again and you swim home."),
        N_("I'm waiting for the tide."),
        N_("Thirty years at sea, that's all."),
        N_("The tide goes out, and comes back in."),
    ),
    "hermit": Lines(
        N_("The wind said that you would come."),
        N_("It ripened by itself."),
        N_("Winning, losing: passing clouds."),
        N_("Now is the time."),
        N_("Bamboo bends, and does not break."),
        N_("A kind heart. I accept."),
        N_("Your mind is not still."),
        N_("Listen to the bamboo a while."),
        N_("I only waited."),
        N_("Shoots come up after rain."),
    ),
    "summit_host": Lines(
        N_("You have climbed far. Be seated."),
        N_("The summit is higher than it looks."),
        N_("At last, a worthy rival."),
        N_("Thunder above the clouds!"),
        N_("A fine stroke. I felt that."),
        N_("It shall have a place of honour."),
        N_("Answer me with your cards."),
        N_("I am reading your hand."),
        N_("You saw why? You are improving."),
        N_("I too began at the foot of the hill."),
    ),
}


def line(_: Translate, key: str, cue: Cue) -> str:
    return _(getattr(LINES[key], cue))
