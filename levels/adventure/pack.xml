<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" id="adventure" title="Adventure" author="The Tumblewick authors" unlocking="in_turn">
  <description>One journey through crates, gems, falling blocks and cards. What you earn on the way comes with you.</description>
  <world title="The Post Road">
    <story title="No post">
      <text>No letter had crossed the river since the bridge fell. The Toll Toad was meant to mend it, but he had been given a pack of cards. Pip set out to have a word, and the only way to the quay was through the warehouse.</text>
    </story>
    <level file="goods-inward.xml" id="goods-inward" par="76"/>
    <level file="the-picklock.xml" id="the-picklock" par="50"/>
    <story title="The miller's advice">
      <text>“Nobody calls on the Toad without mana,” the miller shouted across the stream. “Grind your own, and never one row at a time.”</text>
    </story>
    <level file="the-mana-mill.xml" id="the-mana-mill" par="46"/>
    <level file="the-toll-house.xml" id="the-toll-house" par="61"/>
  </world>
  <ending title="First delivery">
    <text>The post crossed next morning, over two boxes and some planks. The Toad told everyone that he had mended the bridge himself, and he had certainly thrown the rocks. The first letter was for Pip. It asked for a rematch.</text>
  </ending>
</pack>
