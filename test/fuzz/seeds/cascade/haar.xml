<?xml version="1.0"?>
<opencv_storage>
<cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>12</height>
  <width>12</width>
  <stages>
    <_>
      <stageThreshold>-0.5</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 0 1.5e-02</internalNodes>
          <leafValues>0.75 -0.25</leafValues></_>
        <_>
          <internalNodes>1 0 1 -2.5e-03 -1 -2 0 0.125</internalNodes>
          <leafValues>0.5 -0.5 0.25</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>0 2 12 8 -1.</_>
        <_>0 6 12 4 2.</_></rects></_>
    <_>
      <rects>
        <_>6 1 4 4 -1.</_>
        <_>6 1 2 4 2.</_></rects>
      <tilted>1</tilted></_></features></cascade>
</opencv_storage>
