<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" id="campaign" title="The Scattered Flame" author="The Tumblewick authors" unlocking="in_turn" skips="2" ending_quota="60">
  <description>A gale has blown out the Great Wick. Gather its sparks from eight islands.</description>
  <credits>Starring:
Pip, Moss, Juno and Bram

Levels, models, music and code:
The Tumblewick authors

Built with:
Ogre3D, SDL, Dear ImGui, OpenAL Soft,
libvorbis, pugixml, Bullet, Assimp and Qt

Lettering:
Comfortaa, by Johan Aakerlund

Instruments:
The Fluid sound font, by Frank Wen

And:
You. Thank you for playing.</credits>
  <world title="Brookside" map="maps/brookside.xml">
    <story title="The Great Wick" scene="story/wick-burning.xml">
      <text>Eight islands float in the evening sky, and one flame lights them all. Every lamp and stove and birthday candle was lit from another, and the first of them from the Great Wick.</text>
    </story>
    <story title="The gale" scene="story/the-gale.xml">
      <text>Then came a wind with no manners. It blew the flame clean off the Wick and scattered the sparks from Brookside to the Sky Terraces, where they cooled into coins.</text>
    </story>
    <story title="Somebody should do something" scene="story/pip-sets-out.xml">
      <text>The lamplighter had a bad knee. His apprentice, Pip, had two good ones and a lantern for a head. “Pick up every spark,” he said, “and keep your feet dry.”</text>
    </story>
    <level file="brookside/morning-stroll.xml" id="morning-stroll" par="25"/>
    <level file="brookside/over-the-brook.xml" id="over-the-brook" par="26"/>
    <level file="brookside/somewhere-to-stand.xml" id="somewhere-to-stand" par="56"/>
    <level file="brookside/the-ferry.xml" id="the-ferry" par="46"/>
    <level file="brookside/halfway-there.xml" id="halfway-there" par="78"/>
    <level file="brookside/plank-run.xml" id="plank-run" par="38"/>
    <level file="brookside/playing-with-fire.xml" id="playing-with-fire" par="67"/>
    <level file="brookside/make-do-and-mend.xml" id="make-do-and-mend" par="86" branch_from="halfway-there"/>
    <level file="brookside/pontoon.xml" id="pontoon" par="75" branch_from="make-do-and-mend"/>
  </world>
  <world title="Twin Keep" map="maps/twin-keep.xml" quota="5">
    <story title="Moss" scene="story/moss.xml">
      <text>The gates of Twin Keep were built for two keepers, and Moss had been minding them alone for years. “You stand on that,” said Moss, “and I will see if I still remember what it opens.”</text>
    </story>
    <level file="twin-keep/the-doorstop.xml" id="the-doorstop" par="63"/>
    <level file="twin-keep/after-you.xml" id="after-you" par="75"/>
    <level file="twin-keep/there-and-back.xml" id="there-and-back" par="56"/>
    <level file="twin-keep/the-long-way-round.xml" id="the-long-way-round" par="87"/>
    <level file="twin-keep/changing-the-guard.xml" id="changing-the-guard" par="50"/>
    <level file="twin-keep/arms-length.xml" id="arms-length" par="60"/>
    <level file="twin-keep/in-the-way.xml" id="in-the-way" par="56"/>
    <level file="twin-keep/do-not-disturb.xml" id="do-not-disturb" par="70" branch_from="changing-the-guard"/>
    <level file="twin-keep/set-in-stone.xml" id="set-in-stone" par="80" branch_from="do-not-disturb"/>
  </world>
  <world title="Frostworks" map="maps/frostworks.xml" quota="10">
    <level file="frostworks/skating-pond.xml" id="skating-pond" par="36"/>
    <level file="frostworks/spare-part.xml" id="spare-part" par="40"/>
    <level file="frostworks/small-change.xml" id="small-change" par="54"/>
    <level file="frostworks/sorting-office.xml" id="sorting-office" par="69"/>
    <level file="frostworks/rush-hour.xml" id="rush-hour" par="55"/>
    <level file="frostworks/long-and-short.xml" id="long-and-short" par="57"/>
    <level file="frostworks/pulling-strings.xml" id="pulling-strings" par="69"/>
    <level file="frostworks/last-one-in.xml" id="last-one-in" par="79" branch_from="rush-hour"/>
    <level file="frostworks/bank-shot.xml" id="bank-shot" par="73" branch_from="last-one-in"/>
  </world>
  <world title="Ember Caves" map="maps/ember-caves.xml" quota="15">
    <level file="ember-caves/three-torches.xml" id="three-torches" par="44"/>
    <level file="ember-caves/kindling.xml" id="kindling" par="51"/>
    <level file="ember-caves/handle-with-care.xml" id="handle-with-care" par="40"/>
    <level file="ember-caves/slow-match.xml" id="slow-match" par="48"/>
    <level file="ember-caves/side-effects.xml" id="side-effects" par="55"/>
    <level file="ember-caves/absent-without-leave.xml" id="absent-without-leave" par="69"/>
    <level file="ember-caves/one-good-shot.xml" id="one-good-shot" par="73"/>
    <level file="ember-caves/return-fire.xml" id="return-fire" par="86" branch_from="side-effects"/>
    <level file="ember-caves/last-box-standing.xml" id="last-box-standing" par="102" branch_from="return-fire"/>
  </world>
  <world title="Tinker Dunes" map="maps/tinker-dunes.xml" quota="20">
    <story title="Juno" scene="story/juno.xml">
      <text>Beyond the ice and the caves lay the dunes, where Juno builds robots. “They are perfectly safe,” she said, “so long as you are somewhere else.” She packed a spanner and came along.</text>
    </story>
    <level file="tinker-dunes/right-turns-only.xml" id="right-turns-only" par="34"/>
    <level file="tinker-dunes/stand-well-back.xml" id="stand-well-back" par="26"/>
    <level file="tinker-dunes/nowhere-to-go.xml" id="nowhere-to-go" par="57"/>
    <level file="tinker-dunes/hot-potato.xml" id="hot-potato" par="38"/>
    <level file="tinker-dunes/traffic-jam.xml" id="traffic-jam" par="97"/>
    <level file="tinker-dunes/one-at-a-time.xml" id="one-at-a-time" par="116"/>
    <level file="tinker-dunes/change-of-plan.xml" id="change-of-plan" par="93"/>
    <level file="tinker-dunes/the-plunger.xml" id="the-plunger" par="146" branch_from="traffic-jam"/>
    <level file="tinker-dunes/catch-one-alive.xml" id="catch-one-alive" par="103" branch_from="the-plunger"/>
  </world>
  <world title="Hollow Marsh" map="maps/hollow-marsh.xml" quota="25">
    <level file="hollow-marsh/hungry-neighbour.xml" id="hungry-neighbour" par="36"/>
    <level file="hollow-marsh/contrary.xml" id="contrary" par="22"/>
    <level file="hollow-marsh/boomerang.xml" id="boomerang" par="58"/>
    <level file="hollow-marsh/spirit-level.xml" id="spirit-level" par="62"/>
    <level file="hollow-marsh/friendly-fire.xml" id="friendly-fire" par="57"/>
    <level file="hollow-marsh/last-saucer-flying.xml" id="last-saucer-flying" par="74"/>
    <level file="hollow-marsh/live-bait.xml" id="live-bait" par="70"/>
    <level file="hollow-marsh/changing-places.xml" id="changing-places" par="78" branch_from="friendly-fire"/>
    <level file="hollow-marsh/puppet-theatre.xml" id="puppet-theatre" par="76" branch_from="changing-places"/>
  </world>
  <world title="Sky Terraces" map="maps/sky-terraces.xml" quota="30">
    <story title="Bram" scene="story/bram.xml">
      <text>Bram had watched the sparks fly past his terraces, and had written down where each one fell. “I would have fetched them myself,” he said, “but every lever here is a long way from its lift.”</text>
    </story>
    <level file="sky-terraces/brams-doorstep.xml" id="brams-doorstep" par="37"/>
    <level file="sky-terraces/either-or.xml" id="either-or" par="46"/>
    <level file="sky-terraces/temple-chimes.xml" id="temple-chimes" par="51"/>
    <level file="sky-terraces/the-glass-floor.xml" id="the-glass-floor" par="79"/>
    <level file="sky-terraces/the-glass-ferry.xml" id="the-glass-ferry" par="51"/>
    <level file="sky-terraces/over-your-head.xml" id="over-your-head" par="51"/>
    <level file="sky-terraces/ups-and-downs.xml" id="ups-and-downs" par="96"/>
    <level file="sky-terraces/borrowed-keys.xml" id="borrowed-keys" par="118" branch_from="the-glass-ferry"/>
    <level file="sky-terraces/in-the-balance.xml" id="in-the-balance" par="78" branch_from="borrowed-keys"/>
  </world>
  <world title="The Last Island" map="maps/great-wick.xml" quota="35">
    <story title="The dark Wick" scene="story/the-dark-wick.xml">
      <text>At last four small lights stood on the last island, with their pockets full of sparks. The Wick was very tall, and very cold. Nobody could do this part alone.</text>
    </story>
    <level file="great-wick/round-the-bend.xml" id="round-the-bend" par="67"/>
    <level file="great-wick/four-lanterns.xml" id="four-lanterns" par="70"/>
    <level file="great-wick/the-four-winds.xml" id="the-four-winds" par="82"/>
    <level file="great-wick/pass-the-chomper.xml" id="pass-the-chomper" par="50"/>
    <level file="great-wick/the-night-post.xml" id="the-night-post" par="36"/>
    <level file="great-wick/the-last-ferry.xml" id="the-last-ferry" par="43"/>
    <level file="great-wick/the-great-wick.xml" id="the-great-wick" par="151"/>
    <level file="great-wick/strength-in-numbers.xml" id="strength-in-numbers" par="102" branch_from="the-night-post"/>
    <level file="great-wick/all-together-now.xml" id="all-together-now" par="118" branch_from="strength-in-numbers"/>
  </world>
  <ending title="Light" scene="story/wick-relit.xml">
    <text>The Wick thought about it, as wicks do. Then it caught. The gale, which had only ever wanted to be noticed, dropped to a breeze and carried the warmth out to the islands.</text>
  </ending>
  <ending title="Home again" scene="story/home-again.xml">
    <text>There was a feast in Brookside that went on for three nights, all of them well lit. The lamplighter gave Pip his ladder. Pip gave it back, and showed him how to do it with a box.</text>
  </ending>
</pack>
