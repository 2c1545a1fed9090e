# The pilots
pilot-wren = Wren
pilot-sable = Sable
pilot-odo = Odo
pilot-vesper = Vesper

# Each pilot's ending
ending-wren-1 = The great wheel stops. The clouds tear open like an envelope, and Wren flies whooping through the gap, into a whole year's worth of sunshine.
ending-wren-2 = She makes one delivery on the way home: the last rain cloud, to a small town in the desert. Everyone runs out to sign for it.
ending-wren-3 = By spring the valley is green, and the mail is on time. One letter is for Wren. It holds a desert flower and three words: "It rained again."
ending-sable-1 = The Engine comes apart, and Sable outruns every piece of it. It is the fastest mile that she has ever flown, and nobody is holding a stopwatch.
ending-sable-2 = They see the rain safely to Vesper's town. "No hurry now," says Sable. "None," says Vesper. They cross the whole sea at full throttle.
ending-sable-3 = That summer the races are back. Sable wins by half a propeller, and has never been so happy. At last there is someone who might beat her.
ending-odo-1 = The wheel that Odo helped to build settles on the ice, and is still. He circles it once. "Rest now," he says, and notes the weather: clearing.
ending-odo-2 = The storm has left a few small clouds behind. Odo knows every wind by name, and he leads them south like sheep, all the way to the desert.
ending-odo-3 = From her mother's notes, he and Vesper build a new engine. It is waist high, it waters one garden, and it has a very large off switch.

# The page before each stage, and the ending for a ship with no pilot
story-dawn = It has rained for a year. Somewhere above the clouds, a machine is making the storm. At first light, three pilots start their engines and climb to find it.
story-sea = The clouds open where the Albatross fell. Below, a whole fleet is pumping the sea into the sky, and a black plane is circling, waiting for you.
story-ridge = The clouds stream inland, driven by great mills on the mesas. Vesper's town lies somewhere ahead. After a year of rain, it should be a garden.
story-dusk = The Engine has kept every drop to grow on. Now an armada hauls its clouds north into the sunset, and Vesper races ahead to order it back.
story-aurora = Two planes fly on into the night. Across the ice, a line of beacons guides the clouds to the Engine. Vesper knows the way: she lit them herself.
story-storm = The last beacon is dark. Ahead, a year of rain turns like a great wheel. It was built out of love, and it does not know how to stop.
story-zenith = The morning after, the sky is blue all the way up. There is a note on your windscreen, in violet ink: "Top of the sky. No excuses. V."
story-ending = The great wheel slows, and stops. The clouds break, and far to the south a soft rain falls on a desert town. It is morning, and you turn for home.

# Radio: dawn
radio-dawn-start-1 =
    { $ship ->
        [kestrel] A year without a race. I'd like a word with the weather.
        [petrel] Rain again. I helped to start this, so I had better stop it.
       *[other] My valley's under water. Time to return this rain to sender!
    }
radio-dawn-middle-1 = This is Vesper, in the Nightjar. The sky is closed. Turn back.
radio-dawn-middle-2 =
    { $ship ->
        [kestrel] I would, but they built this thing with no reverse.
        [petrel] Little Vesper? You were only so high when I left.
       *[other] Sorry! The mail always gets through.
    }
radio-dawn-boss-1 = I warned you. Albatross, send them home.
radio-dawn-boss-2 =
    { $ship ->
        [kestrel] All that wing, and still so slow.
        [petrel] I riveted those wings. Break them off first.
       *[other] That's bigger than our whole post office!
    }
radio-dawn-end-1 =
    { $ship ->
        [kestrel] First place. I've missed that.
        [petrel] Sunshine. That's one for the logbook.
       *[other] The sun! I'd forgotten how warm it is!
    }
radio-dawn-end-2 = You will never reach the Storm Engine.

# Radio: sea
radio-sea-start-1 =
    { $ship ->
        [kestrel] Rain that falls upward. Now I've seen everything.
        [petrel] We built one pump. One! Who built all the rest?
       *[other] They're pumping the sea into the sky! And it lands on my house!
    }
radio-sea-start-2 = That water is spoken for. Leave the fleet alone.
radio-sea-middle-1 = My mother built the Engine. It's all that I have left of her.
radio-sea-middle-2 =
    { $ship ->
        [kestrel] Touching. It's also flooding half the world.
        [petrel] I knew her, child. She never wanted this.
       *[other] I'm sorry. But it's drowning everyone I know!
    }
radio-sea-middle-3 = Then show me how you fly.
radio-sea-boss-1 = You fly well. It won't help. Leviathan, rise!
radio-sea-boss-2 =
    { $ship ->
        [kestrel] All that ship, and not one fast part.
        [petrel] The glass is falling, and the sea is rising. Oh dear.
       *[other] Um. Is that island smiling at me?
    }
radio-sea-end-1 = Stop! My town needs that rain!
radio-sea-end-2 =
    { $ship ->
        [kestrel] Then let's go and admire the puddles.
        [petrel] Then let us see how much it gets.
       *[other] Your town? Give me the address.
    }

# Radio: ridge
radio-ridge-start-1 =
    { $ship ->
        [kestrel] Sand in my teeth. Funny sort of rain you have here.
        [petrel] My rain gauge is empty. Not a drop has fallen here.
       *[other] All our rain blows this way, and not one puddle. That's odd.
    }
radio-ridge-start-2 = The mills blow it on to my town. The Engine's dials say so.
radio-ridge-middle-1 = No farther. My home is past this ridge, and you won't touch it.
radio-ridge-middle-2 =
    { $ship ->
        [kestrel] Lovely. And when did you last see it?
        [petrel] Dials can be wrong. Have you been to look?
       *[other] Vesper, when did you last go home?
    }
radio-ridge-middle-3 = I haven't left my post in a year. Wings open!
radio-ridge-boss-1 = That's my street. That's our well. It's all... still dust.
radio-ridge-boss-2 =
    { $ship ->
        [kestrel] It's keeping the rain for itself. I'm sorry. Truly.
        [petrel] It keeps the rain to grow on. We never taught it "enough".
       *[other] The clouds go right over. It never delivered a drop!
    }
radio-ridge-boss-3 = Sirocco, stop the mills. Stop! Why won't it listen?
radio-ridge-end-1 = A whole year. I was guarding a thief.
radio-ridge-end-2 =
    { $ship ->
        [kestrel] So let's go and rob it.
        [petrel] You kept faith, child. It didn't.
       *[other] Then let's get your rain back!
    }

# Radio: dusk
radio-dusk-start-1 = Armada, this is Vesper. Turn those clouds round. That's an order.
radio-dusk-start-2 = They're aiming at me. My own ships!
radio-dusk-start-3 =
    { $ship ->
        [kestrel] Rude. Only I get to shoot at you.
        [petrel] They answer only to the Engine now. Stay close to me!
       *[other] Hold on, Vesper! Express delivery, coming through!
    }
radio-dusk-middle-1 = I shot at you. Twice. Why are you helping me?
radio-dusk-middle-2 =
    { $ship ->
        [kestrel] Good rivals are hard to find. Do keep up.
        [petrel] Your mother pulled me out of worse. Take my wing.
       *[other] Dogs chase me every day. We always end up friends!
    }
radio-dusk-middle-3 = ...All right. I'm on your wing.
radio-dusk-boss-1 = The Ember Queen. I learned to fly from her deck. Don't hold back.
radio-dusk-boss-2 =
    { $ship ->
        [kestrel] A balloon full of fire. Who signed that off?
        [petrel] Tonight's outlook: warm, with scattered rockets.
       *[other] Fireworks! And it isn't even my birthday.
    }
radio-dusk-end-1 = We fly well together. Don't tell anyone.
radio-dusk-end-2 =
    { $ship ->
        [kestrel] Who would believe me?
        [petrel] I shall only tell the logbook.
       *[other] Too late! I'm writing postcards.
    }

# Radio: aurora
radio-aurora-start-1 = Mother brought me here to see the lights, before she fell ill.
radio-aurora-start-2 =
    { $ship ->
        [kestrel] I may even slow down. A little.
        [petrel] She made us stop work whenever they came out.
       *[other] They're beautiful. I wish I could post them home.
    }
radio-aurora-start-3 = Put out the beacons, and no more clouds can find the Engine.
radio-aurora-middle-1 = If we stop it, what will be left of her?
radio-aurora-middle-2 =
    { $ship ->
        [kestrel] The second-best pilot I know. That's quite a lot.
        [petrel] You have her eyes, her temper and her reasons.
       *[other] You! You're the best thing that she ever sent.
    }
radio-aurora-boss-1 = The Prism is the Engine's eye. Watch where the light bends.
radio-aurora-boss-2 =
    { $ship ->
        [kestrel] At last, a use for the sunglasses.
        [petrel] I polished that for a month. What a pity.
       *[other] Goggles down. Why are the pretty ones always so cross?
    }
radio-aurora-end-1 = It's blind now. The way is open.
radio-aurora-end-2 =
    { $ship ->
        [kestrel] Final lap. My favourite.
        [petrel] It's time I finished the job.
       *[other] Last stop on the round. Ready?
    }

# Radio: storm
radio-storm-start-1 = It has grown so much. It used to fit in our barn.
radio-storm-start-2 =
    { $ship ->
        [kestrel] No view, no room, and lightning. What a course.
        [petrel] Storm, force twelve. I have run out of numbers.
       *[other] I'm not scared. That's just the plane shaking.
    }
radio-storm-middle-1 = It knows that we're here. Every door is closing.
radio-storm-middle-2 =
    { $ship ->
        [kestrel] Then we'll be quicker than the doors.
        [petrel] Straight on, past the big gear. I remember the way.
       *[other] I've squeezed through smaller letter boxes!
    }
radio-storm-boss-1 = There's the heart. She only wanted one rainy day for us.
radio-storm-boss-2 =
    { $ship ->
        [kestrel] Say the word, Vesper. I can wait, for once.
        [petrel] And she shall have it. Together, now.
       *[other] Then let's deliver it for her.
    }
radio-storm-boss-3 = Goodbye, Mother. Now! Break the clouds!
radio-storm-end-1 = The rain's drifting south. It's going home.
radio-storm-end-2 =
    { $ship ->
        [kestrel] I have rain in my eye. That's all.
        [petrel] Tomorrow: fair. At long last, fair.
       *[other] Signed, sealed and delivered!
    }

# Radio: zenith
radio-zenith-start-1 = You came! No storm, no orders. Race you to the top of the sky.
radio-zenith-start-2 =
    { $ship ->
        [kestrel] I've waited a year to hear that.
        [petrel] At my age? Hold on to your hat.
       *[other] On my day off? I'd love to!
    }
radio-zenith-middle-1 = Look down. That green speck is my town!
radio-zenith-middle-2 =
    { $ship ->
        [kestrel] Very nice. I'm still not falling for it.
        [petrel] Light showers, just as I forecast.
       *[other] And there's my valley! It has fields again!
    }
radio-zenith-boss-1 = I've never flown just for fun. This time you get my best.
radio-zenith-boss-2 =
    { $ship ->
        [kestrel] Good. I was running out of ways to look modest.
        [petrel] Come along, then. Show an old man something new.
       *[other] Loser sorts the mail for a week!
    }
radio-zenith-end-1 = You win. Same time tomorrow?
radio-zenith-end-2 =
    { $ship ->
        [kestrel] Bring a faster plane.
        [petrel] Weather permitting.
       *[other] Rain or shine!
    }
