// A chain as an OpenVINO op. Its one attribute is an address, so the op is never taught to the graph reader.
#include <openvino/core/extension.hpp>
#include <openvino/core/op_extension.hpp>
#include <openvino/op/op.hpp>

#include "chain.hpp"

namespace pagecast {

class ChainOp : public ov::op::Op {
public:
    OPENVINO_OP("PagecastChain");

    ChainOp() = default;
    ChainOp(const ov::OutputVector& inputs, int64_t address) : Op(inputs), address_(address) {
        constructor_validate_and_infer_types();
    }

    bool visit_attributes(ov::AttributeVisitor& visitor) override {
        visitor.on_attribute("address", address_);
        return true;
    }

    void validate_and_infer_types() override {
        const ov::Dimension rows = get_input_partial_shape(0)[0];
        for (int i = 0; i < chain().output_count; ++i)
            set_output_type(i, ov::element::f32, {rows, chain().widths[chain().input_count + i]});
    }

    std::shared_ptr<ov::Node> clone_with_new_inputs(const ov::OutputVector& inputs) const override {
        return std::make_shared<ChainOp>(inputs, address_);
    }

    bool has_evaluate() const override { return true; }

    bool evaluate(ov::TensorVector& outputs, const ov::TensorVector& inputs) const override {
        const size_t rows = inputs[0].get_shape()[0];
        std::vector<float*> ports;
        const auto add_port = [&](const ov::Tensor& tensor) {
            OPENVINO_ASSERT(tensor.get_element_type() == ov::element::f32 &&
                                tensor.get_size() == rows * chain().widths[ports.size()],
                            "A native op was given tensors that do not fit each other");
            ports.push_back(const_cast<float*>(tensor.data<float>()));
        };
        for (const ov::Tensor& tensor : inputs) add_port(tensor);
        for (const ov::Tensor& tensor : outputs) add_port(tensor);
        run_chain(chain(), ports.data(), int(rows));
        return true;
    }

private:
    const Chain& chain() const { return *reinterpret_cast<const Chain*>(address_); }

    int64_t address_ = 0;
};

}  // namespace pagecast

OPENVINO_CREATE_EXTENSIONS(std::vector<ov::Extension::Ptr>{std::make_shared<ov::OpExtension<pagecast::ChainOp>>()});
