<?xml version="1.0"?>
<net name="tokenizer" version="11">
	<layers>
		<layer id="0" name="Parameter_8802" type="Parameter" version="opset1">
			<data shape="?" element_type="string" />
			<output>
				<port id="0" precision="STRING" names="Parameter_8802">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="Constant_8910" type="Const" version="opset1">
			<data element_type="boolean" shape="" offset="0" size="1" />
			<output>
				<port id="0" precision="BOOL" />
			</output>
		</layer>
		<layer id="2" name="ReadValue_8911" type="ReadValue" version="opset6">
			<data variable_id="truncation" variable_type="dynamic" variable_shape="..." />
			<input>
				<port id="0" precision="BOOL" />
			</input>
			<output>
				<port id="1" precision="BOOL" />
			</output>
		</layer>
		<layer id="3" name="Constant_8808" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="4" name="StringTensorUnpack_8803" type="StringTensorUnpack" version="opset15">
			<input>
				<port id="0" precision="STRING">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="3" precision="U8">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="ShapeOf_8804" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="Constant_8805" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="7" name="Constant_8806" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="8" name="Gather_8807" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" />
			</output>
		</layer>
		<layer id="9" name="Constant_8809" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="9" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="10" name="Range_8810" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="Constant_8811" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="9" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="12" name="Constant_8812" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="9" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="13" name="Add_8813" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" />
			</output>
		</layer>
		<layer id="14" name="Constant_8814" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="9" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="15" name="Range_8815" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="Constant_8879" type="Const" version="opset1">
			<data element_type="u8" shape="39" offset="17" size="39" />
			<output>
				<port id="0" precision="U8">
					<dim>39</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="SpecialTokensSplit_8880" type="SpecialTokensSplit" version="extension">
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="4" precision="U8">
					<dim>-1</dim>
				</port>
				<port id="5" precision="U8">
					<dim>39</dim>
				</port>
			</input>
			<output>
				<port id="6" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="7" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="8" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="9" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="10" precision="U8">
					<dim>-1</dim>
				</port>
				<port id="11" precision="BOOL">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="Constant_8882" type="Const" version="opset1">
			<data element_type="u8" shape="74" offset="56" size="74" />
			<output>
				<port id="0" precision="U8">
					<dim>74</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="RegexSplit_8883" type="RegexSplit" version="extension">
			<data behaviour="isolate" invert="false" max_splits="-1" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="4" precision="U8">
					<dim>-1</dim>
				</port>
				<port id="5" precision="BOOL">
					<dim>-1</dim>
				</port>
				<port id="6" precision="U8">
					<dim>74</dim>
				</port>
			</input>
			<output>
				<port id="7" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="8" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="9" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="10" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="11" precision="U8">
					<dim>-1</dim>
				</port>
				<port id="12" precision="BOOL">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="Constant_8885" type="Const" version="opset1">
			<data element_type="i32" shape="380" offset="130" size="1520" />
			<output>
				<port id="0" precision="I32">
					<dim>380</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="Constant_8887" type="Const" version="opset1">
			<data element_type="i32" shape="380" offset="1650" size="1520" />
			<output>
				<port id="0" precision="I32">
					<dim>380</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="Constant_8889" type="Const" version="opset1">
			<data element_type="u8" shape="586" offset="3170" size="586" />
			<output>
				<port id="0" precision="U8">
					<dim>586</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="Constant_8897" type="Const" version="opset1">
			<data element_type="i32" shape="121" offset="3756" size="484" />
			<output>
				<port id="0" precision="I32">
					<dim>121</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="Constant_8899" type="Const" version="opset1">
			<data element_type="i32" shape="121" offset="4240" size="484" />
			<output>
				<port id="0" precision="I32">
					<dim>121</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="Constant_8901" type="Const" version="opset1">
			<data element_type="u8" shape="157" offset="4724" size="157" />
			<output>
				<port id="0" precision="U8">
					<dim>157</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="Constant_8903" type="Const" version="opset1">
			<data element_type="i32" shape="121" offset="4881" size="484" />
			<output>
				<port id="0" precision="I32">
					<dim>121</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="Constant_8905" type="Const" version="opset1">
			<data element_type="i32" shape="121" offset="5365" size="484" />
			<output>
				<port id="0" precision="I32">
					<dim>121</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="Constant_8907" type="Const" version="opset1">
			<data element_type="u8" shape="148" offset="5849" size="148" />
			<output>
				<port id="0" precision="U8">
					<dim>148</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="Constant_8891" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="5997" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="Constant_8893" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="6009" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="Constant_8895" type="Const" version="opset1">
			<data element_type="u8" shape="25" offset="6021" size="25" />
			<output>
				<port id="0" precision="U8">
					<dim>25</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="Constant_8908" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="6046" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="BPETokenizer_8909" type="BPETokenizer" version="extension">
			<data unk_token="" fuse_unk="false" suffix_indicator="" end_suffix="" byte_fallback="false" cache_capacity="20000" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="4" precision="U8">
					<dim>-1</dim>
				</port>
				<port id="5" precision="I32">
					<dim>380</dim>
				</port>
				<port id="6" precision="I32">
					<dim>380</dim>
				</port>
				<port id="7" precision="U8">
					<dim>586</dim>
				</port>
				<port id="8" precision="I32">
					<dim>121</dim>
				</port>
				<port id="9" precision="I32">
					<dim>121</dim>
				</port>
				<port id="10" precision="U8">
					<dim>157</dim>
				</port>
				<port id="11" precision="I32">
					<dim>121</dim>
				</port>
				<port id="12" precision="I32">
					<dim>121</dim>
				</port>
				<port id="13" precision="U8">
					<dim>148</dim>
				</port>
				<port id="14" precision="I32">
					<dim>3</dim>
				</port>
				<port id="15" precision="I32">
					<dim>3</dim>
				</port>
				<port id="16" precision="U8">
					<dim>25</dim>
				</port>
				<port id="17" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="18" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="19" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="20" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="Constant_8913" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="6058" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="35" name="Constant_8914" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="6062" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="36" name="Select_8915" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="37" name="Constant_8917" type="Const" version="opset1">
			<data element_type="u8" shape="5" offset="6066" size="5" />
			<output>
				<port id="0" precision="U8">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="Constant_8919" type="Const" version="opset1">
			<data element_type="u8" shape="13" offset="6071" size="13" />
			<output>
				<port id="0" precision="U8">
					<dim>13</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="Truncate_8920" type="Truncate" version="extension">
			<data m_num_inputs="1" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="3" precision="I32" />
				<port id="4" precision="U8">
					<dim>5</dim>
				</port>
				<port id="5" precision="U8">
					<dim>13</dim>
				</port>
			</input>
			<output>
				<port id="6" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="7" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="8" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="Constant_8921" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="6084" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="CombineSegments_8922" type="CombineSegments" version="extension">
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="5" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="6" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="7" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="8" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="9" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="Subtract_8923" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="Constant_8924" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="6084" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="44" name="ReduceMax_8925" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="45" name="Constant_8926" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="6084" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="46" name="RaggedToDense_8927" type="RaggedToDense" version="extension">
			<data pad_right="false" m_pad_max_length="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="3" precision="I32" />
				<port id="4" precision="I32" />
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="6" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="Convert_8928" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="Convert_8928.0" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="attention_mask">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="RaggedToDense_8927.0" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="input_ids">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="Assign_8912" type="Assign" version="opset6">
			<data variable_id="truncation" />
			<input>
				<port id="0" precision="BOOL" />
			</input>
			<output>
				<port id="1" precision="BOOL" />
			</output>
		</layer>
		<layer id="51" name="Result_8931" type="Result" version="opset1" output_names="input_ids">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
		</layer>
		<layer id="52" name="Result_8933" type="Result" version="opset1" output_names="attention_mask">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="4" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="2" to-port="0" />
		<edge from-layer="2" from-port="1" to-layer="36" to-port="0" />
		<edge from-layer="2" from-port="1" to-layer="50" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="10" to-port="0" />
		<edge from-layer="4" from-port="1" to-layer="5" to-port="0" />
		<edge from-layer="4" from-port="3" to-layer="17" to-port="4" />
		<edge from-layer="4" from-port="2" to-layer="17" to-port="3" />
		<edge from-layer="4" from-port="1" to-layer="17" to-port="2" />
		<edge from-layer="5" from-port="1" to-layer="8" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="8" to-port="1" />
		<edge from-layer="7" from-port="0" to-layer="8" to-port="2" />
		<edge from-layer="8" from-port="3" to-layer="10" to-port="1" />
		<edge from-layer="8" from-port="3" to-layer="13" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="2" />
		<edge from-layer="10" from-port="3" to-layer="17" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="15" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="13" to-port="1" />
		<edge from-layer="13" from-port="2" to-layer="15" to-port="1" />
		<edge from-layer="14" from-port="0" to-layer="15" to-port="2" />
		<edge from-layer="15" from-port="3" to-layer="17" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="17" to-port="5" />
		<edge from-layer="17" from-port="7" to-layer="19" to-port="1" />
		<edge from-layer="17" from-port="11" to-layer="19" to-port="5" />
		<edge from-layer="17" from-port="10" to-layer="19" to-port="4" />
		<edge from-layer="17" from-port="9" to-layer="19" to-port="3" />
		<edge from-layer="17" from-port="8" to-layer="19" to-port="2" />
		<edge from-layer="17" from-port="6" to-layer="19" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="19" to-port="6" />
		<edge from-layer="19" from-port="7" to-layer="33" to-port="0" />
		<edge from-layer="19" from-port="8" to-layer="33" to-port="1" />
		<edge from-layer="19" from-port="9" to-layer="33" to-port="2" />
		<edge from-layer="19" from-port="10" to-layer="33" to-port="3" />
		<edge from-layer="19" from-port="11" to-layer="33" to-port="4" />
		<edge from-layer="20" from-port="0" to-layer="33" to-port="5" />
		<edge from-layer="21" from-port="0" to-layer="33" to-port="6" />
		<edge from-layer="22" from-port="0" to-layer="33" to-port="7" />
		<edge from-layer="23" from-port="0" to-layer="33" to-port="8" />
		<edge from-layer="24" from-port="0" to-layer="33" to-port="9" />
		<edge from-layer="25" from-port="0" to-layer="33" to-port="10" />
		<edge from-layer="26" from-port="0" to-layer="33" to-port="11" />
		<edge from-layer="27" from-port="0" to-layer="33" to-port="12" />
		<edge from-layer="28" from-port="0" to-layer="33" to-port="13" />
		<edge from-layer="29" from-port="0" to-layer="33" to-port="14" />
		<edge from-layer="30" from-port="0" to-layer="33" to-port="15" />
		<edge from-layer="31" from-port="0" to-layer="33" to-port="16" />
		<edge from-layer="32" from-port="0" to-layer="33" to-port="17" />
		<edge from-layer="33" from-port="18" to-layer="39" to-port="0" />
		<edge from-layer="33" from-port="19" to-layer="39" to-port="1" />
		<edge from-layer="33" from-port="20" to-layer="39" to-port="2" />
		<edge from-layer="34" from-port="0" to-layer="36" to-port="1" />
		<edge from-layer="35" from-port="0" to-layer="36" to-port="2" />
		<edge from-layer="36" from-port="3" to-layer="39" to-port="3" />
		<edge from-layer="37" from-port="0" to-layer="39" to-port="4" />
		<edge from-layer="38" from-port="0" to-layer="39" to-port="5" />
		<edge from-layer="39" from-port="8" to-layer="41" to-port="2" />
		<edge from-layer="39" from-port="6" to-layer="41" to-port="0" />
		<edge from-layer="39" from-port="7" to-layer="41" to-port="1" />
		<edge from-layer="40" from-port="0" to-layer="41" to-port="3" />
		<edge from-layer="41" from-port="6" to-layer="46" to-port="2" />
		<edge from-layer="41" from-port="5" to-layer="46" to-port="1" />
		<edge from-layer="41" from-port="4" to-layer="46" to-port="0" />
		<edge from-layer="41" from-port="4" to-layer="42" to-port="1" />
		<edge from-layer="41" from-port="5" to-layer="42" to-port="0" />
		<edge from-layer="42" from-port="2" to-layer="44" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="44" to-port="1" />
		<edge from-layer="44" from-port="2" to-layer="46" to-port="3" />
		<edge from-layer="45" from-port="0" to-layer="46" to-port="4" />
		<edge from-layer="46" from-port="6" to-layer="47" to-port="0" />
		<edge from-layer="46" from-port="5" to-layer="49" to-port="0" />
		<edge from-layer="47" from-port="1" to-layer="48" to-port="0" />
		<edge from-layer="48" from-port="1" to-layer="52" to-port="0" />
		<edge from-layer="49" from-port="1" to-layer="51" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.4.1-22982-e213a147257-releases/2026/4" />
		<add_attention_mask value="True" />
		<add_prefix_space />
		<add_special_tokens value="True" />
		<bos_token_id value="0" />
		<chat_template value="{% for m in messages %}&lt;|im_start|>{{ m.role }}&#10;{{ m.content }}&lt;|im_end|>&#10;{% endfor %}{% if add_generation_prompt %}&lt;|im_start|>assistant&#10;{% endif %}" />
		<clean_up_tokenization_spaces />
		<detokenizer_input_type value="i64" />
		<eos_token_id value="2" />
		<handle_special_tokens_with_re />
		<max_length />
		<number_of_inputs value="1" />
		<openvino_tokenizers_version value="2026.4.1.0-738-9bfda529607" />
		<openvino_version value="2026.4.1-22982-e213a147257-releases/2026/4" />
		<original_post_processor_template value="{&quot;type&quot;: &quot;TemplateProcessing&quot;, &quot;single&quot;: [{&quot;Sequence&quot;: {&quot;id&quot;: &quot;A&quot;, &quot;type_id&quot;: 0}}], &quot;pair&quot;: [{&quot;Sequence&quot;: {&quot;id&quot;: &quot;A&quot;, &quot;type_id&quot;: 0}}, {&quot;Sequence&quot;: {&quot;id&quot;: &quot;B&quot;, &quot;type_id&quot;: 1}}], &quot;special_tokens&quot;: {}}" />
		<original_tokenizer_class value="&lt;class 'transformers.tokenization_utils_tokenizers.TokenizersBackend'>" />
		<processed_post_processor_template value="{&quot;single&quot;: {&quot;ids&quot;: [-1], &quot;type_ids&quot;: [0]}, &quot;pair&quot;: {&quot;ids&quot;: [-1, -2], &quot;type_ids&quot;: [0, 1]}}" />
		<sentencepiece_version value="0.2.3" />
		<skip_special_tokens value="True" />
		<streaming_detokenizer value="False" />
		<tiktoken_version value="0.14.0" />
		<tokenizer_output_type value="i64" />
		<tokenizers_version value="0.22.2" />
		<transformers_version value="5.15.1" />
		<truncation value="False" />
		<use_max_padding value="False" />
		<use_sentencepiece_backend value="False" />
		<utf8_replace_mode value="replace" />
		<with_detokenizer value="True" />
	</rt_info>
</net>
